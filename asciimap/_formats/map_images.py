"""Give maps the images that their `picture` entries name."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from asciimap._formats.world import Document, MapSource, World
from asciimap._model.images import NOT_READ, Image, ImageProblem

Images = Mapping[tuple[str, str], Image | ImageProblem]
"""By the path of a map's file, and the name that its entry gives."""


def image_path(map_path: str, name: str) -> Path:
    """A name starts from the folder of the map's file, and may have either kind of slash."""
    return Path(map_path).parent / name.replace("\\", "/")


def with_images(document: Document, images: Images) -> Document:
    def with_image(source: MapSource) -> MapSource:
        picture = source.map.picture
        if picture is None:
            return source
        image = images.get((document.path, picture.name), source.map.image or NOT_READ)
        return replace(source, map=replace(source.map, image=image))

    if not any(source.map.picture for source in document.sources):
        return document
    return replace(document, sources=tuple(map(with_image, document.sources)))


def files_of(world: World) -> list[str]:
    """The paths of a world's texts and images, none of which an output may overwrite."""
    pictures = ((source.passage.path, source.map.picture) for source in world.sources)
    return world.paths + [str(image_path(path, each.name)) for path, each in pictures if each]
