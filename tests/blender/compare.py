"""Exports ages, draws them in Blender, and compares each view with `ageview render --no-fog --no-shadows`.

It runs inside Blender: scripts/compare-blender starts it. Each age is exported once, with no options. The exit status
is 1 if the median view has more than 5% of its pixels off by more than 24 in 255, or any view more than 15%.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Color, Vector
from numpy.typing import NDArray

METRES_IN_FOOT = 0.3048
TOLERANCE = 24
MOST_IN_MEDIAN = 0.05
MOST_IN_ANY = 0.15

Pixels = NDArray[numpy.int32]


@dataclass
class View:
    name: str
    eye: list[float]
    look_at: list[float]
    fov: float


def ageview(*arguments: object) -> str:
    command = [os.environ["AGEVIEW"], *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def read_picture(path: Path) -> Pixels:
    image = bpy.data.images.load(str(path))
    width, height = image.size
    values = numpy.empty(width * height * 4, numpy.float32)
    image.pixels.foreach_get(values)
    bpy.data.images.remove(image)
    return numpy.array(numpy.rint(255 * values.reshape(height, width, 4)[:, :, :3]), numpy.int32)


def write_picture(path: Path, pixels: Pixels) -> None:
    height, width, _ = pixels.shape
    image = bpy.data.images.new(path.name, width, height)
    opaque = numpy.dstack([pixels, numpy.full((height, width), 255)])
    image.pixels.foreach_set((opaque / 255).astype(numpy.float32).ravel())
    image.filepath_raw = str(path)
    image.save()
    bpy.data.images.remove(image)


def import_age(age: Path, glb: Path, options: argparse.Namespace) -> None:
    ageview("export", age, "-o", glb, *(["--relight"] if options.relight else []))
    bpy.ops.wm.read_factory_settings(use_empty=True)
    setattr(numpy, "bool", bool)  # The importer of Blender 3.4 uses a name that Debian 12's NumPy has dropped.
    bpy.ops.import_scene.gltf(filepath=str(glb), loglevel=50)

    scene = bpy.context.scene
    scene.frame_set(0)
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = options.size
    scene.render.dither_intensity = 0
    scene.eevee.taa_render_samples = options.samples
    scene.world = bpy.data.worlds.new("Background")
    scene.world.color = Color(json.loads(ageview("info", age, "--json"))["clear_color"]).from_srgb_to_scene_linear()
    for light in bpy.data.lights:
        light.use_shadow = False

    scene.camera = bpy.data.objects.new("View", bpy.data.cameras.new("View"))
    scene.collection.objects.link(scene.camera)
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.clip_end = 5000


def draw_in_blender(view: View, path: Path) -> Pixels:
    scene = bpy.context.scene
    scene.camera.location = METRES_IN_FOOT * Vector(view.eye)
    scene.camera.rotation_euler = (Vector(view.look_at) - Vector(view.eye)).to_track_quat("-Z", "Y").to_euler()
    scene.camera.data.angle_y = math.radians(view.fov)
    scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)
    return read_picture(path)


def draw_in_ageview(age: Path, view: View, path: Path, size: list[int], hidden: list[str]) -> Pixels:
    camera = [f"--eye={','.join(map(str, view.eye))}", f"--look-at={','.join(map(str, view.look_at))}"]
    picture = ["--fov", view.fov, "--size", "x".join(map(str, size)), "--no-fog", "--no-shadows"]
    ageview("render", age, "-o", path, *camera, *picture, *(f"--hide={name}" for name in hidden))
    return read_picture(path)


def share_off(age: Path, view: View, masked: list[str], options: argparse.Namespace) -> float:
    """Leaves out the pixels that change when the masked objects are hidden."""
    stem = options.output / view.name
    theirs = draw_in_blender(view, Path(f"{stem}-blender.png"))
    without = draw_in_ageview(age, view, Path(f"{stem}-ageview.png"), options.size, masked)
    ours = draw_in_ageview(age, view, Path(f"{stem}-ageview.png"), options.size, [])
    counted = numpy.abs(ours - without).max(axis=2) <= 2
    off = counted & (numpy.abs(ours - theirs).max(axis=2) > TOLERANCE)

    marked = ours // 3
    marked[~counted] = (0, 0, 128)
    marked[off] = (255, 0, 0)
    write_picture(Path(f"{stem}.png"), numpy.hstack([ours, theirs, marked]))
    return float(off.sum() / max(counted.sum(), 1))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("compare-blender", description=__doc__)
    parser.add_argument("output", type=Path, help="a folder for the pictures: ours, Blender's, and what is off in red")
    parser.add_argument("ages", nargs="+", type=Path, help=".age files, each of which has views under its name")
    parser.add_argument("--views", type=Path, default=Path(__file__).with_name("views.json"))
    parser.add_argument("--only", default="", help="the views whose names contain this")
    parser.add_argument("--size", type=int, nargs=2, default=[640, 360], metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--samples", type=int, default=1, help="for each of Blender's pixels")
    parser.add_argument("--relight", action="store_true", help="draw the other flavour, which is not meant to match")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1:])


def main() -> bool:
    options = parse_options()
    options.output = options.output.resolve()
    options.output.mkdir(parents=True, exist_ok=True)
    known: dict[str, Any] = json.loads(options.views.read_text())
    shares: dict[str, float] = {}
    for age in options.ages:
        if age.stem not in known:
            sys.exit(f"{options.views} has no views of {age.stem}")
        import_age(age, options.output / f"{age.stem}.glb", options)
        for view in (View(**fields) for fields in known[age.stem]["views"]):
            if options.only in view.name:
                shares[view.name] = share_off(age, view, known[age.stem]["masked"], options)

    for name, share in shares.items():
        print(f"{share:7.1%}  {name}")
    median, worst = statistics.median(shares.values()), max(shares.values())
    print(f"Over {len(shares)} views the median is {median:.1%} off, and the worst {worst:.1%}.")
    return options.relight or (median <= MOST_IN_MEDIAN and worst <= MOST_IN_ANY)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
