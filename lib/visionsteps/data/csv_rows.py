"""Split a CSV file into rows of text cells, before any column has a meaning."""

import csv
import io
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import charset_normalizer

from ..images import Source, read_source

MAX_HEADER_INDEX = 50
type Row = tuple[int, list[str]]  # the line number and the cells


class CsvFile(NamedTuple):
    """The non-empty rows of a file, including those that may be comments.

    Attributes
    ----------
    name : str
        The file name for error messages.
    separator : str
    rows : list of (line number, cells)
    max_rows : int
        The limit on data rows.
    """

    name: str
    separator: str
    rows: list[Row]
    max_rows: int

    def check_row_count(self, data_row_count: int) -> None:
        """Raise ValueError if the data rows exceed `max_rows`, or parsing stopped at the limit.

        Parameters
        ----------
        data_row_count : int
        """
        if data_row_count > self.max_rows or len(self.rows) > _get_parse_limit(self.max_rows):
            raise ValueError(f"{self.name} is over the limit of {self.max_rows:,} rows.")

    def describe_columns(self) -> str:
        """Quote the widest of the first rows.

        Returns
        -------
        str
            A sentence for error messages.
        """
        widest = max((row for _, row in self.rows[:MAX_HEADER_INDEX]), key=len, default=[])
        return f"It has {len(widest)}: {', '.join(widest)[:80]!r}."


def has_comment_prefix(text: str) -> bool:
    """Return whether `text` is "#" or starts with "# ".

    Parameters
    ----------
    text : str

    Returns
    -------
    bool
    """
    return text == "#" or text.startswith("# ")


def read_csv_file(source: Source, column_count: int, max_rows: int, name: str | None) -> CsvFile:
    """Decode `source`, detect its separator and parse its rows.

    Parameters
    ----------
    source : path or bytes
    column_count : int
        The minimum number of cells in a data row.
    max_rows : int
        Parsing stops shortly after this many rows; see `CsvFile.check_row_count`.
    name : str or None
        The file name for error messages.

    Returns
    -------
    CsvFile
    """
    data, name = read_source(source, name, "table")
    encodings = ["utf_8", "utf_16", "cp1252"]
    decodings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    # Not `best()`, which ranks by language and misdetects a numeric UTF-8 table as cp1252.
    text = min(decodings, key=lambda decoding: encodings.index(decoding.encoding), default=None)
    if text is None or "\0" in str(text):
        raise ValueError(f"{name} is not a text file. Save the table as CSV UTF-8.")
    separator = _detect_separator(str(text), column_count)
    rows: list[Row] = []
    for line, record in _parse_records(str(text), separator, column_count, name):
        cells = [cell.strip().strip("\ufeff\u200b") for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > 1 or (cells and not has_comment_prefix(cells[0])):
            rows.append((line, cells))
        if len(rows) > _get_parse_limit(max_rows):
            break
    return CsvFile(name, separator, rows, max_rows)


def _get_parse_limit(max_rows: int) -> int:
    return 2 * MAX_HEADER_INDEX + max_rows


def _detect_separator(text: str, column_count: int) -> str:
    """Return the separator that splits the most lines into at least `column_count` cells."""
    head = [line.strip() for line in text[:20_000].splitlines()]
    uncommented = [line for line in head if not has_comment_prefix(line)]

    def score_separator(candidate: str) -> tuple[int, int, bool]:
        line_count = sum(line.count(candidate) >= column_count - 1 for line in head)
        uncommented_count = sum(line.count(candidate) >= column_count - 1 for line in uncommented)
        # The last item lets an error message count too few columns.
        return uncommented_count, line_count, not line_count and candidate in text

    return max(";\t,| ", key=score_separator)


def _parse_records(text: str, separator: str, column_count: int, name: str) -> Iterator[Row]:
    """Yield each record with its first line number. An unclosed quote raises ValueError."""
    record_lines: list[str] = []

    def iterate_lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=""):
            if not record_lines and has_comment_prefix(line) and line.count('"') % 2:
                line = line.replace(f'{separator}"', separator).replace(' "', " ")
            record_lines.append(line)
            yield line
        record_lines.append("")  # makes a quote that is open on the last line a multiline record

    line = 1
    try:
        for record in csv.reader(iterate_lines(), delimiter=separator, skipinitialspace=True):
            if len(record_lines) > 1:
                _check_multiline_record(record_lines, separator, column_count)
            yield line, record
            line += len(record_lines)
            record_lines.clear()
    except csv.Error as error:
        cause = 'a quote (") is not closed in its row' if len(record_lines) > 1 else error
        raise ValueError(f"{name}, line {line}: {cause}.") from None


def _check_multiline_record(lines: list[str], separator: str, column_count: int) -> None:
    """Raise csv.Error unless the line breaks are part of a correctly quoted cell."""
    next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    # Two stray quotes are valid CSV, but join lines that each have the cells of a data row.
    full_lines = [line for line in lines if line.count(separator) >= column_count - 1]
    numeric_cell = re.compile(r'\s*"?[+-]?[\d.,]+"?\s*')
    if any(numeric_cell.fullmatch(c) for line in full_lines[1:] for c in line.split(separator)):
        raise csv.Error
