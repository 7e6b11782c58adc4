"""Two of Streamlit's checks delay the first page by over half a second.

One imports pandas, to find dataframes in a component's data. The other reads the source files of
the call stack, to detect a REPL.
"""

from streamlit import delta_generator
from streamlit.components.v2.bidi_component import serialization


def disable_slow_checks() -> None:
    """Skip the dataframe check and the REPL check."""
    serialization.is_dataframe_like = lambda obj: False  # type: ignore[attr-defined]
    delta_generator._use_warning_has_been_displayed = True
