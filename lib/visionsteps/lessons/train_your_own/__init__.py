"""Train your own: label images, then train, evaluate and correct a detector."""
