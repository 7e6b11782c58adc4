"""Run `streamlit run` in this process, which keeps the launcher's middleware and patches."""

from pathlib import Path

from streamlit.web import cli


def run_streamlit(script_path: Path, *flags: str) -> None:
    """Serve an app until interrupted, then exit the process.

    Parameters
    ----------
    script_path : Path
    *flags : str
        Options of `streamlit run`, such as "--server.port=8501".
    """
    cli.main(["run", str(script_path), *flags], prog_name="streamlit")
