"""The Haar cascade: its model, scan and trace, and OpenCV's file format."""
