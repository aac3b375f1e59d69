"""A map that lies over its author's image: rooms are faint outlines, and names have a halo."""

from msgspec.structs import replace

from asciimap._formats.checksum import checksum_of
from asciimap._model.images import Image
from asciimap._render.courses import Course
from asciimap._render.labels import Label
from asciimap._render.markup import element, number
from asciimap._render.paints import Paint, Paints, paints_of
from asciimap._render.path_shapes import draw_course, line_of, rounded
from asciimap._render.scene import Scene
from asciimap._render.scenery import Rectangle, scenery_of
from asciimap._render.shapes import Pen, Setting

# Measures for a cell of 25 units.
_OUTLINE = 0.8
_DOT = 1.6
_CASING = 2.8
_HALO = 2.6

_TINT = 0.3
"""How strongly a room's own colour lies on the image."""


class ImagePen(Pen):
    """It draws in ink on a casing of paper, which shows on any image and in any theme."""

    def __init__(self, scene: Scene, paints: Paints | None = None) -> None:
        paints = paints or paints_of(scene.theme)
        super().__init__(scene, replace(paints, wall=paints.ink, background=paints.paper))
        self.plain_door = scenery_of(scene.theme, self.paints).door(paints.ink)

    @property
    def whole_grid(self) -> Rectangle:
        """What the image is stretched over."""
        return Rectangle(
            0, 0, self.scene.map.width * self.width, self.scene.map.height * self.height
        )

    def image(self) -> str:
        """The part that is in the window. It refers to `define_image`."""
        image = self.scene.map.image
        if not isinstance(image, Image):
            return ""
        whole, (x, y, columns, rows) = self.whole_grid, self.scene.window
        part = Rectangle(x * self.width, y * self.height, columns * self.width, rows * self.height)
        stretch = f"scale({number(whole.width)} {number(whole.height)})"
        name = f"window-{checksum_of(repr(part).encode())}"
        stretched = element("use", href=f"#{_id_of(image)}", transform=stretch)
        return element("clipPath", part.drawn(), id=name) + element(
            "g", stretched, class_="image", clip_path=f"url(#{name})"
        )

    def regions(self) -> list[str]:
        """Each room's floor. It is clear, unless the author has given the room a colour."""
        scene, drawn = self.scene, []
        for room_number, data in enumerate(self.floors()):
            room = scene.map.room(room_number)
            if data:
                drawn.append(
                    element(
                        "path",
                        class_="floor region room" if room else "floor region",
                        data_room=room and room.name,
                        fill=(room and room.color) or scene.colors[room_number],
                        fill_opacity=_TINT if room and room.color else 0,
                        d=data,
                    )
                )
        return drawn

    def outlines(self) -> str:
        data, paints, scale = self.walls(), self.paints, self.scale
        casing = element("path", d=data, stroke=paints.paper, stroke_width=_CASING * scale)
        return element("g", casing, fill="none", opacity=0.3) + self.wall_group(
            element("path", d=data, class_="walls")
        )

    def wall_group(self, content: str) -> str:
        return element(
            "g",
            content,
            fill="none",
            stroke=self.paints.ink,
            stroke_width=_OUTLINE * self.scale,
            stroke_opacity=0.55,
            stroke_dasharray=number(2.5 * self.scale),
        )

    def course(self, course: Course) -> str:
        """A row of small dots, since the image is likely to have roads of its own."""
        if course.tags:
            return draw_course(self, course)
        data = "M" + rounded(self, line_of(self, course))
        dots = "".join(
            element("path", d=data, stroke=paint, stroke_width=width * self.scale)
            for paint, width in ((self.paints.paper, _CASING), (self.paints.ink, _DOT))
        )
        spacing = {"stroke_dasharray": f"0.01 {number(4 * self.scale)}", "stroke_linecap": "round"}
        return draw_course(self, course, element("g", dots, class_="line", fill="none", **spacing))

    def label(self, label: Label[Setting]) -> str:
        halo = {"stroke_width": _HALO * self.scale, "stroke_linejoin": "round"}
        words = super().label(label)
        return element("g", words, stroke=self.paints.paper, paint_order="stroke", **halo)

    def label_color(self, room_number: int) -> Paint:
        return self.paints.ink


def define_image(scene: Scene) -> str:
    """The image as a square of one unit. A document holds it once, however often it is shown."""
    image = scene.map.image
    if not isinstance(image, Image):
        return ""
    # `element` would escape and cache megabytes of base 64, which needs neither.
    placed = f'id="{_id_of(image)}" width="1" height="1" preserveAspectRatio="none"'
    return f'<defs><image {placed} href="{image.data_url}"/></defs>'


def _id_of(image: Image) -> str:
    return f"image-{checksum_of(image.data)}"
