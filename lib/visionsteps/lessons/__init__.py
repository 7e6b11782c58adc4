"""One directory for each lesson: its experiments, view data, exercises and JavaScript views."""
