"""Learning algorithms on plain arrays, independent of images and boxes."""
