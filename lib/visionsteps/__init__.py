"""Classic detection and recognition, written to be read. docs/library.md is the guide."""

lazy from .data.embedded import sample_path
lazy from .detection.boxes import Detections, iou, nms
lazy from .detection.custom.image_set_files import read_photo_set, sample_set
lazy from .detection.custom.quick_trainer import QuickTrainer
lazy from .detection.custom.recipe import Recipe
lazy from .detection.evaluation import curve, evaluate, match
lazy from .detection.merging import average_boxes
lazy from .detection.model_files import load_detector
lazy from .detection.training.augmentation import Jitter
lazy from .detection.training.bootstrap import RoundPlan, TemplateTrainer
lazy from .detection.training.cascade_trainer import CascadeTrainer, Plan
lazy from .detection.training.channel_trainer import ChannelTrainer
lazy from .detection.training.face_windows import background_photos, face_patches, face_windows
lazy from .detection.training.positives import cut_patches
lazy from .detection.voting import vote
lazy from .features.haar import haar_feature, haar_features, response_map
lazy from .features.hog import hog, hog_map
lazy from .features.hog_settings import HogSettings
lazy from .features.integral import integral_image, rectangle_sum, window_variance
lazy from .features.windows import haar_values
lazy from .images import crop, read_image, reduce, to_grey
lazy from .learning.boosting import AdaBoost
lazy from .learning.lda import LDA
lazy from .learning.pca import PCA
lazy from .learning.svm import SVM
lazy from .recognition.alignment import align_face, find_faces
lazy from .recognition.eigenfaces import Eigenfaces
lazy from .recognition.evaluation import (
    cross_validate,
    evaluate_split,
    leave_one_out,
    unknown_threshold,
)
lazy from .recognition.face_sets import read_face_set
lazy from .recognition.files import load_recogniser
lazy from .recognition.fisherfaces import Fisherfaces
lazy from .recognition.frames import CLOSE_FRAME

__all__ = [
    "CLOSE_FRAME",
    "LDA",
    "PCA",
    "SVM",
    "AdaBoost",
    "CascadeTrainer",
    "ChannelTrainer",
    "Detections",
    "Eigenfaces",
    "Fisherfaces",
    "HogSettings",
    "Jitter",
    "Plan",
    "QuickTrainer",
    "Recipe",
    "RoundPlan",
    "TemplateTrainer",
    "align_face",
    "average_boxes",
    "background_photos",
    "crop",
    "cross_validate",
    "curve",
    "cut_patches",
    "evaluate",
    "evaluate_split",
    "face_patches",
    "face_windows",
    "find_faces",
    "haar_feature",
    "haar_features",
    "haar_values",
    "hog",
    "hog_map",
    "integral_image",
    "iou",
    "leave_one_out",
    "load_detector",
    "load_recogniser",
    "match",
    "nms",
    "read_face_set",
    "read_image",
    "read_photo_set",
    "rectangle_sum",
    "reduce",
    "response_map",
    "sample_path",
    "sample_set",
    "to_grey",
    "unknown_threshold",
    "vote",
    "window_variance",
]
