"""Imported by a test server before it starts: lowers its limits, and adds diagnostic routes."""

import sys
from weakref import WeakSet

from starlette.responses import JSONResponse
from starlette.routing import Route

from visionsteps.lessons.train_your_own.workspace import TrainingWorkspace
from visionsteps.server import application, connection_limit, upload_limits
from visionsteps.streamlit_patches import disconnected_sessions
from visionsteps.ui import LessonImage


def track_instances[Instance](cls: type[Instance]) -> WeakSet[Instance]:
    instances, initialise = WeakSet(), cls.__init__

    def initialise_and_track(self, *args, **kwargs):
        initialise(self, *args, **kwargs)
        instances.add(self)

    cls.__init__ = initialise_and_track
    return instances


async def count_user_objects(request):
    image_count = sum("my-photo" in image.code for image in images)
    return JSONResponse(image_count + len(workspaces) + len(upload_limits.UPLOAD_TRACKER.uploads))


images, workspaces = track_instances(LessonImage), track_instances(TrainingWorkspace)
disconnected_sessions.GRACE_SECONDS = application.CLEANUP_INTERVAL_SECONDS = 0.3
connection_limit.MAX_CONNECTIONS = 2
upload_limits.BUDGET_BYTES, upload_limits.RESERVATION_TIMEOUT_SECONDS = 10**6, 0
application.ROUTES.append(Route("/user-object-count", count_user_objects))
application.ROUTES.append(Route("/modules", lambda request: JSONResponse(list(sys.modules))))
