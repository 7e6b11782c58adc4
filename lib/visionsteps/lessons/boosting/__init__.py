"""AdaBoost: combining weak classifiers into a strong one, on 2-D points and on faces."""
