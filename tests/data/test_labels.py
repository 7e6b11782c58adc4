"""Labels as labelling tools export them, through every reader."""

import json

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.cli import main
from visionsteps.data.directories import read_labelled_directory
from visionsteps.data.tables import write_table
from visionsteps.detection.custom.image_set_files import add_files
from visionsteps.detection.custom.image_sets import ImageSet
from visionsteps.detection.training.positives import Margin, read_positives

HEADER = "image,x,y,width,height\n"
CORNERS = "image,xmin,ymin,xmax,ymax\n"
TENSORFLOW = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
VIA = "filename,file_size,file_attributes,region_count,region_id,region_shape_attributes,"
VIA += "region_attributes\n"
BOX = [200, 50, 80, 100]  # in a.png, which is 400 x 200


def make_via_row(image, attributes=None, **shape):
    return write_table([(image, 9, "{}", 1, 0, json.dumps(shape), json.dumps(attributes or {}))])


def make_label_studio_export(**changes):
    region = {"x": 50, "y": 25, "width": 20, "height": 50, "rotation": 0, **changes}
    region |= {"rectanglelabels": ["cup"], "original_width": 400, "original_height": 200}
    row = (1, 7, "/data/upload/3/0c1d2e3f-a.png", json.dumps([region]), 4.5)
    return write_table([("annotation_id", "id", "image", "label", "lead_time"), row])


VIA_ROW = make_via_row("a.png", {"type": "cup"}, name="rect", x=200, y=50, width=80, height=100)
EQUIVALENT_FILES = {
    "ours": HEADER + "a.png,200,50,80,100",
    "detect": "image,x,y,width,height,score\na.png,200,50,80,100,3.5",
    "TensorFlow": TENSORFLOW + "a.png,400,200,cup,200,50,280,150",
    "resized": TENSORFLOW + "a.png,800,400,cup,400,100,560,300",
    "unknown size": TENSORFLOW + "a.png,0,0,cup,200,50,280,150",
    "makesense": "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,"
    "image_height\ncup,200,50,80,100,a.png,400,200",
    "VoTT": '"image","xmin","ymin","xmax","ymax","label"\n"a.png",200,50,280,150,"cup"',
    "VIA 2": VIA + VIA_ROW + make_via_row("b.png"),
    "VIA 1": "#" + VIA + VIA_ROW,
    "Label Studio": make_label_studio_export(),
    "Open Images": "ImageID,LabelName,XMin,XMax,YMin,YMax\na,/m/02jvh9,0.5,0.7,0.25,0.75",
    "numbered from 1": "path,x1,y1,x2,y2\nC:\\data\\a.png,200,50,280,150",
    "numbered from 0": "file,x0,y0,x1,y1\na.png,200,50,280,150",
    "edges": "File name,Top (px),Right (px),Bottom (px),Left (px)\na.png,50,280,150,200",
    "w and h": "image_id,width,height,x,y,w,h\na,400,200,200,50,80,100",
    "x with xmax": "image,width,height,x,y,x_max,y_max\na.png,400,200,200,50,280,150",
    "redundant size": "image,xmin,ymin,xmax,ymax,width,height\na.png,200,50,280,150,80,100",
    "landmarks": "image,x,y,width,height,x1,y1,x2,y2\na.png,200,50,80,100,220,70,260,71",
    "centre": "image,centre_x,centre_y,width,height\na.png,240,100,80,100",
    "normalised centre": "image,x_center,y_center,w,h\na.png,0.6,0.5,0.2,0.5",
    "empty row": CORNERS + "a.png,200,50,280,150\nb.png,,,,",
    "comments": f'# a, b, "c\n# {HEADER}{HEADER}# b.png,1,2,3,4\n# on 5, 2024\na.png,200,50,80,100',
    "commented header": f"# {HEADER}a.png,200,50,80,100",
    "index column": f"#,{HEADER}1,a.png,200,50,80,100",
    "decimal commas": "image;x;y;width;height\na.png;200,000;50,000;80,000;100,000",
}


@pytest.fixture
def directory(tmp_path):
    Image.linear_gradient("L").resize((400, 200)).save(tmp_path / "a.png")
    Image.radial_gradient("L").save(tmp_path / "b.png")
    return tmp_path


@pytest.fixture(params=["labelled directory", "image set"])
def read_boxes(request, directory):
    def read_named_boxes(text):
        (directory / "labels.csv").write_text(text)
        if request.param == "image set":
            pairs = [(image.name, image.boxes) for image in vs.read_photo_set(directory)]
        else:
            pairs = [
                (path.name, boxes) for path, boxes in read_labelled_directory(directory).items()
            ]
        return {name: boxes.round(6).tolist() for name, boxes in pairs if len(boxes)}

    return read_named_boxes


@pytest.mark.parametrize("format_name", EQUIVALENT_FILES)
def test_all_formats_parse_to_same_box(read_boxes, format_name):
    assert read_boxes(EQUIVALENT_FILES[format_name]) == {"a.png": [BOX]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a.png,200,50,280,150,cup", "needs a header row"),
        ("image,x1,y1,x2,y2,x3,y3,x4,y4\na.png,1,1,9,2,8,9,0,8", "needs a header row"),
        (HEADER + "a.png,0.6,0.5,0.2,0.5", "line 2.* not in pixels"),
        (CORNERS + "a.png,9,9,50,50\na.png,0.1,0.1,0.5,0.5", "line 3.* not in pixels"),
        (HEADER + "a.png,50.125,25.5,20.333,50", "could be percentages"),
        (HEADER + "a.png,200,50,280,150", "fits as two corners"),
        (HEADER + "a.png,20,5,400,200", "the image's size"),
        (HEADER + "a.png,0,0,4000,2000", "far larger than its 400 x 200"),
        (HEADER + "a.png,398,198,80,80", "outside its 400 x 200"),
        (CORNERS + "a.png,9,9,50,50\na.png,500,5,540,45", "line 3.* outside its 400 x 200"),
        (CORNERS + "a.png,200,50,80,100", "xmax and ymax must be above"),
        (CORNERS + "a.png,200,50,,150", "line 2: an empty cell"),
        (CORNERS + "a.png,200,50,280,150\na.png,,,,", "line 3: the row has no coordinates"),
        (CORNERS + "x/a.png,1,1,9,9\ny/a.png,1,1,9,9", "line 3.* match the same image"),
        (CORNERS + "a.png,1,1,9,9\nx/a.png,1,1,9,9", "line 3.* match the same image"),
        (CORNERS + "20240101-a.png,1,1,9,9", "line 2.* has no image"),
        (CORNERS + ",1,1,9,9", "line 2: the image name is missing"),
        (CORNERS + "# c.png,1,1,9,9", "line 2.* has no image"),
        (TENSORFLOW + "a.png,200,400,cup,9,9,50,50", "of 200 x 400, but it is 400 x 200"),
        (TENSORFLOW + "a.png,,,cup,1,1,9,9\nb.png,,,pen,1,1,9,9", "'pen' is a second class"),
        (VIA + make_via_row("a.png", name="circle", cx=5, cy=5, r=3), "line 2.* 'circle'"),
        (VIA + make_via_row("a.png", name="rect", x=5), "line 2.* not the JSON of a rectangle"),
        (make_label_studio_export(rotation=30), "line 2.* rotation is 30"),
    ],
)
def test_invalid_labels_raise_with_cause(read_boxes, text, message):
    with pytest.raises(ValueError, match=message):
        read_boxes(text)


def test_box_may_extend_past_image_edge(read_boxes):
    assert read_boxes(HEADER + "a.png,360,-20,80,100") == {"a.png": [[360, -20, 80, 100]]}


@pytest.mark.parametrize("text", [HEADER + "# 1.png,200,50,80,100", VIA + "# 1" + VIA_ROW[1:]])
def test_image_name_may_start_with_comment_prefix(read_boxes, directory, text):
    (directory / "a.png").rename(directory / "# 1.png")
    (directory / "b.png").rename(directory / "1.png")
    assert read_boxes(text) == {"# 1.png": [BOX]}


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "heic", "avif"])
def test_normalised_coordinates_refer_to_upright_image(read_boxes, directory, suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    path = directory / f"c.{suffix}"
    Image.new("RGB", (120, 80)).save(path, exif=exif.tobytes())
    height, width = vs.read_image(path).shape
    assert read_boxes(f"{CORNERS}c,0,0,0.5,0.5") == {path.name: [[0, 0, width / 2, height / 2]]}


def test_row_without_coordinates_marks_background(directory):
    image_set = add_files(ImageSet(), directory).image_set
    image_set = add_files(image_set, [("labels.csv", f"{CORNERS}b.png,,,,".encode())]).image_set
    assert [image.use for image in image_set] == ["unlabelled", "training"]


def test_missing_image_does_not_resolve_to_parent_directory(directory):
    (directory / "day").mkdir()
    (directory / "b.png").rename(directory / "day" / "b.png")
    (directory / "labels.csv").write_text(CORNERS + "day/a.png,1,1,9,9")
    with pytest.raises(ValueError, match="has no image 'day/a"):
        read_labelled_directory(directory)


def test_read_positives_finds_export_under_default_name(directory):
    (directory / "_annotations.csv").write_text(EQUIVALENT_FILES["TensorFlow"])
    patches = read_positives(directory, (24, 24), Margin(), pytest.fail)
    (directory / "labels.csv").write_text(EQUIVALENT_FILES["ours"])
    assert np.array_equal(patches, read_positives(directory, (24, 24), Margin(), pytest.fail))


@pytest.mark.parametrize(
    ("convert_box", "message"),
    [
        (lambda x, y, w, h: (x, y, x + w, y + h), "hold the second corner"),
        (lambda x, y, w, h: (x + w / 2, y + h / 2, w, h), "are the centre"),
        (lambda *box: [round(value / 8) for value in box], "percentages"),
        (lambda x, y, w, h: (y, x, h, w), "are swapped"),
    ],
)
def test_evaluate_rejects_boxes_matching_in_another_format(tmp_path, capsys, convert_box, message):
    image = Image.new("L", (800, 800), 128)
    image.paste(Image.fromarray(vs.read_image(vs.sample_path("hopper"), max_side=250)), (180, 60))
    image.save(tmp_path / "a.png")
    boxes = vs.load_detector("faces").detect(np.asarray(image)).boxes.tolist()
    rows = [("a.png", *convert_box(*box)) for box in boxes]
    (tmp_path / "labels.csv").write_text(HEADER + write_table(rows))
    assert main(["evaluate", "faces", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err


def test_native_format_ignores_class_column(read_boxes):
    text = "image,x,y,width,height,class\na.png,200,50,80,100,cup\nb.png,9,9,5,5,pen"
    assert read_boxes(text) == {"a.png": [BOX], "b.png": [[9, 9, 5, 5]]}
