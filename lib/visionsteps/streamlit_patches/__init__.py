"""The only code that uses private APIs of Streamlit and its web server. One patch a module."""
