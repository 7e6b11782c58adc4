"""Tables as spreadsheets, scripts and people save them."""

import pytest

from visionsteps.data.directories import read_labelled_directory
from visionsteps.data.tables import read_table, write_table

BASELINE = "height,weight,kind\n1.5,1200.25,café\n-2.25,30.5,dog\n3.125,4,café\n"
NUMBERS, TEXTS = [[1.5, 1200.25], [-2.25, 30.5], [3.125, 4]], ["café", "dog", "café"]
GERMAN = BASELINE.replace(",", ";").replace(".", ",")


def read_columns(data, max_rows=10):
    data = data.encode() if isinstance(data, str) else data
    table = read_table(data, ("x", "y", "label"), max_rows=max_rows, name="t.csv", by_position=True)
    return table.parse_numbers(slice(0, 2)).tolist(), table.get_texts(2)


def reorder_columns(header, *order):
    rows = [[*line.split(","), str(i)] for i, line in enumerate(BASELINE.splitlines()[1:])]
    return "\n".join([header, *(",".join(row[i] for i in order) for row in rows)])


EQUIVALENT_FILES = {
    "plain": BASELINE,
    "byte-order mark and CR LF": BASELINE.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows code page": BASELINE.encode("cp1252"),
    "UTF-16 with tabs": BASELINE.replace(",", "\t").encode("utf-16"),
    "decimal commas": GERMAN,
    "semicolons and points": BASELINE.replace(",", ";"),
    "thousands commas": BASELINE.replace("1200.25", '"1,200.25"'),
    "thousands points": GERMAN.replace("1200", "1.200"),
    "thousands spaces": GERMAN.replace("1200", "1\xa0200"),
    "Excel's separator line": "sep=;\n" + GERMAN,
    "minus sign": BASELINE.replace("-", "−"),
    "full-width digits": BASELINE.replace("1.5", "１．５"),
    "title and blank rows": "Our pets\nExported,2024\n,,\n" + BASELINE.replace("\n", "\n\n"),
    "no header": reorder_columns("", 0, 1, 2),
    "label first": reorder_columns("kind,height,weight", 2, 0, 1),
    "label first, no header": reorder_columns("", 2, 0, 1),
    "y before x": reorder_columns("Y,X,class", 1, 0, 2),
    "y as the label": reorder_columns("x1,x2,y", 0, 1, 2),
    "index column": reorder_columns(",height,weight,kind", 3, 0, 1, 2),
    "index column named #": reorder_columns("#,x,y,label", 3, 0, 1, 2),
    "comments": '# a, b, c\n# size,3,2\n# say, "hi\n' + BASELINE + "# 1,2,3\n#\n# end, 2024",
    "multiline note": reorder_columns("x,y,label,note", 0, 1, 2) + ',"one\ntwo, three, four"',
    "named among others": reorder_columns("id,Label,y,x", 3, 2, 1, 0),
}


@pytest.mark.parametrize("variant", EQUIVALENT_FILES)
def test_all_variants_parse_to_same_values(variant):
    assert read_columns(EQUIVALENT_FILES[variant]) == (NUMBERS, TEXTS)


@pytest.mark.parametrize("label", ["é", "Ж", "猫", "−1", "±", "👩‍💻", "µm ℃"])
def test_utf_8_is_not_misdetected_as_code_page(label):
    assert read_columns(f"1,2,{label}\n3,4,b\n")[1] == [label, "b"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (BASELINE.replace("30.5", "NaN"), "line 3: 'NaN' is not a plain number"),
        (BASELINE.replace("30.5", "1e999"), "line 3: '1e999'"),
        (BASELINE.replace("30.5", ""), "line 3: an empty cell"),
        (BASELINE.replace("1200.25", "1.200.25"), "line 2: '1.200.25' is not a plain number"),
        ('5,"1,200",a\n6,7,b', "line 1: the comma in '1,200'"),
        ("5;6;a\n7;1.200;b", "line 2: the point in '1.200'"),
        ("5,5;6;a\n7;1.200;b", "line 2: the point in '1.200'"),
        ("1,234,567;6;a\n7;1,200;b", "line 2: the comma in '1,200'"),
        ('1,2,a\n3,4,"b\n5,6,a\n', "line 2: a quote"),
        ('1,2,a\n3,4,"b', "line 2: a quote"),
        ('1,2,"a\n3,4,b\n5,6,"a"\n', "line 1: a quote"),
        ('1,2,"a\n3,4,b"\n5,6,a\n', "line 1: a quote"),
        ('x,y,label,note\n1,2,a,"5 inch\n3,4,b,6"\n', "line 2: a quote"),
        pytest.param('1,2,"a\n' + "3,4,b\n" * 30_000, "line 1: a quote", id="long quote"),
        ("id,x,y,label\n1,2,3,a\n# 2,3,4,b", "line 3: .* data or a comment"),
        (",2,a\n3,4,b", "line 1: an empty cell"),
        (BASELINE + "1,5,2,dog", "line 5: 4 cells; expected 3"),
        (
            reorder_columns("a,b,c,id", 0, 1, 2, 3),
            "columns x, y, label, or just 3 .* It has 4: 'a, b, c, id'",
        ),
        ("1,2,a\n" * 11, "over the limit of 10 rows"),
        (b"PK\x03\x04\x00\x00\xff", "not a text file"),
    ],
)
def test_error_names_line_and_cause(data, message):
    with pytest.raises(ValueError, match=message):
        read_columns(data)


def test_short_first_row_is_data_not_title():
    assert read_columns("1,2\n3,4,b\n5,6,c") == ([[1, 2], [3, 4], [5, 6]], ["", "b", "c"])


def test_point_is_decimal_mark_with_comma_separator():
    assert read_columns("5,1.200,a")[0] == [[5, 1.2]]


def test_formulas_are_escaped_and_round_trip():
    labels = ["=1+1", "@home", "'-x", "it's"]
    text = write_table([(-1, 2, label) for label in labels])
    assert text.startswith("-1,2,'=1+1")
    assert read_columns(text) == ([[-1, 2]] * 4, labels)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_labels_in_german_locale_are_parsed(tmp_path, encoding):
    for name in ("café b.jpg", "none.jpg"):
        (tmp_path / name).touch()
    text = "Faces;;;;\r\nX;Y;Width;Height;Image\r\n1200;5,5;24;24,25;café b.jpg\r\n;;;;\r\n"
    (tmp_path / "labels.csv").write_bytes(text.encode(encoding))
    boxes = {path.name: rows.tolist() for path, rows in read_labelled_directory(tmp_path).items()}
    assert boxes == {"café b.jpg": [[1200, 5.5, 24, 24.25]], "none.jpg": []}


def test_comma_is_decimal_mark_with_semicolon_separator():
    assert read_columns("1,943;2,500;a\n-3,125;4;b")[0] == [[1.943, 2.5], [-3.125, 4]]


@pytest.mark.parametrize("header", ["label,x,y\n", "kind,height,weight\n", "# two kinds\n", ""])
@pytest.mark.parametrize("labels", [["# 1", "# 2"], ["# 1", "b"], ["a", "#"]])
def test_data_row_may_start_with_comment_prefix(header, labels):
    assert read_columns(f"{header}{labels[0]},1,2\n# note\n{labels[1]},3,4") == (
        [[1, 2], [3, 4]],
        labels,
    )
