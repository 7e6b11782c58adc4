"""Recognise the CSV headers of labelling tools, and map their columns to one order."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, Literal

from .csv_rows import MAX_HEADER_INDEX, CsvFile, Row, has_comment_prefix
from .tables import Table, select_columns

# The meaning of the four coordinates. "unspecified" is x, y, width and height.
type BoxFormat = Literal["corners", "top left", "center", "unspecified"]
type _Columns = dict[str, int]  # normalised name to column index

# The column order of the table that `select_label_columns` returns.
IMAGE_COLUMN, CLASS_COLUMN, BOX_COLUMNS, SIZE_COLUMNS = 0, 1, slice(2, 6), slice(6, 8)

_IMAGE_NAMES = (
    "image filename imagename imagefilename imagefile imgname file fname imagepath imgpath "
    "filepath path img imageid imgid imageurl frame name id"
)
_CLASS_NAMES = "class classname label labelname category categoryname classid categoryid labels"
# Names of the horizontal and the vertical column, in order of precedence.
_TOP_LEFT = (
    "xmin,ymin minx,miny left,top x0,y0 x1,y1 xtl,ytl topleftx,toplefty xleft,ytop "
    "xstart,ystart startx,starty"
)
_BOTTOM_RIGHT = (
    "xmax,ymax maxx,maxy right,bottom x2,y2 x1,y1 xbr,ybr bottomrightx,bottomrighty "
    "xright,ybottom xend,yend endx,endy"
)
_CENTER = "xcenter,ycenter centerx,centery cx,cy xc,yc"
_SIZE = "w,h width,height"
_IMAGE_SIZE = (
    "imagewidth,imageheight imgwidth,imgheight imagew,imageh imgw,imgh originalwidth,originalheight"
)


def select_label_columns(file: CsvFile) -> tuple[Table, BoxFormat]:
    """Return the rows of a labels file in a fixed column order, and the format of its boxes.

    Parameters
    ----------
    file : CsvFile

    Returns
    -------
    table : Table
        Image, class, four coordinates, image width and image height. Absent cells are empty.
    box_format : BoxFormat
    """
    candidates = file.rows[:MAX_HEADER_INDEX]
    for header in sorted(candidates, key=lambda row: has_comment_prefix(row[1][0])):
        names = [_normalise_name(cell) for cell in header[1]]
        columns = {name: names.index(name) for name in names if names.count(name) == 1}
        if (image_index := _find_column(columns, _IMAGE_NAMES)) is None:
            continue
        if selection := _select_coordinates(file, header, columns, image_index):
            return selection
        if table := _select_json(file, header, columns, image_index):
            return table, "top left"
    raise ValueError(
        f"{file.name} needs a header row that names the image column and the four box columns, "
        "such as image,x,y,width,height or image,xmin,ymin,xmax,ymax,class. Without one, corners "
        f"can't be distinguished from sizes. {file.describe_columns()}"
    )


def _normalise_name(cell: str) -> str:
    """Map "X_Min (px)" to "xmin"."""
    name = unicodedata.normalize("NFKC", cell).casefold().replace("centre", "center")
    return re.sub(r"[\W_]+(px|pixels?)\W*$|[^\w%]|_", "", name)


def _find_column(columns: _Columns, names: str) -> int | None:
    return next((columns[name] for name in names.split() if name in columns), None)


def _find_pair(columns: _Columns, pairs: str, excluded: Iterable[int] = ()) -> list[int]:
    """Return the indices of the first of `pairs` that is present and not `excluded`, or []."""
    for prefix in ("bbox", "box", "bb", "bndbox", ""):
        for pair in pairs.split():
            names = [prefix + name for name in pair.split(",")]
            if all(name in columns and columns[name] not in excluded for name in names):
                return [columns[name] for name in names]
    return []


def _find_box_columns(columns: _Columns) -> tuple[list[int], BoxFormat] | None:
    position, size = _find_pair(columns, "x,y"), _find_pair(columns, _SIZE)
    is_polygon = "x3" in columns
    top_left = [] if is_polygon else _find_pair(columns, _TOP_LEFT)
    bottom_right = [] if is_polygon else _find_pair(columns, _BOTTOM_RIGHT, top_left)
    # Beside a complete x, y, width and height, numbered points may be landmarks.
    corners = [] if position and size and top_left else (top_left or position) + bottom_right
    options: list[tuple[list[int], BoxFormat]] = [
        (corners, "corners"),
        (position + size, "unspecified"),
        (top_left + size, "top left"),
        (_find_pair(columns, _CENTER) + size, "center"),
    ]
    return next((option for option in options if len(option[0]) == 4), None)


def _select_coordinates(
    file: CsvFile, header: Row, columns: _Columns, image_index: int
) -> tuple[Table, BoxFormat] | None:
    """Select the columns of a file that has one coordinate in each cell."""
    if not (box_columns := _find_box_columns(columns)):
        return None
    box_indices, box_format = box_columns
    size_indices = _find_pair(columns, _IMAGE_SIZE)
    if not size_indices:
        unprefixed = {name: i for name, i in columns.items() if not name.startswith("b")}
        size_indices = _find_pair(unprefixed, "width,height w,h", box_indices)
    class_index = _find_column(columns, _CLASS_NAMES)
    absent_indices = [None] * (2 - len(size_indices))
    indices = [image_index, class_index, *box_indices, *size_indices, *absent_indices]
    return select_columns(file, header, indices, box_indices), box_format


def _select_json(file: CsvFile, header: Row, columns: _Columns, image_index: int) -> Table | None:
    """Select the columns of a VIA or Label Studio export, which has JSON in its cells."""
    parse_cells: Callable[[str, str], list[list[Any]]]
    if (shape_index := columns.get("regionshapeattributes")) is not None:
        parse_cells = _parse_via_region
    else:
        cells = (item for _, row in file.rows for item in enumerate(row))
        shape_index = next((i for i, cell in cells if '"original_width"' in cell), None)
        parse_cells = _parse_label_studio_regions
    if shape_index is None:
        return None
    indices = [image_index, shape_index, columns.get("regionattributes")]
    table = select_columns(file, header, indices, [shape_index])
    lines, rows = [], []
    for line, (image, shape, attributes) in zip(table.lines, table.rows, strict=True):
        try:
            regions = parse_cells(shape, attributes)
        except json.JSONDecodeError, LookupError, TypeError, AttributeError, RecursionError:
            raise ValueError(
                f"{file.name}, line {line}: {shape[:60]!r} is not the JSON of a rectangle."
            ) from None
        except (ValueError, OverflowError) as error:
            raise ValueError(f"{file.name}, line {line}: {error}") from None
        for region in regions or [[""] * 7]:
            lines.append(line)
            rows.append([image, *map(str, region)])
        file.check_row_count(len(rows))
    return Table(file.name, lines, rows)


def _parse_via_region(shape_json: str, attributes_json: str) -> list[list[Any]]:
    if not (shape := json.loads(shape_json or "{}")):
        return []
    if shape["name"] != "rect":
        raise ValueError(f"the region's shape is {shape['name']!r:.30}; expected 'rect'.")
    attributes = json.loads(attributes_json or "{}")
    class_names = f"{_CLASS_NAMES} type object name".split()
    values = {_normalise_name(key): value for key, value in attributes.items()}
    class_name = next((values[name] for name in class_names if name in values), "")
    return [[class_name, shape["x"], shape["y"], shape["width"], shape["height"], "", ""]]


def _parse_label_studio_regions(regions_json: str, _: str) -> list[list[Any]]:
    """Convert percentages to pixels of the stated image size."""
    rows = []
    for region in json.loads(regions_json or "[]"):
        if region.get("rotation"):
            raise ValueError(f"the box's rotation is {region['rotation']!r:.30}; expected 0.")
        size = [float(region["original_width"]), float(region["original_height"])]
        keys = ("x", "y", "width", "height")
        box = [region[key] / 100 * side for key, side in zip(keys, size * 2, strict=True)]
        rows.append([" ".join(region.get("rectanglelabels", [])), *box, *size])
    return rows
