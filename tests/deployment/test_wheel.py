"""The built wheel, in an environment that has its declared dependencies and nothing else."""

import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from harness.services import Services

ROOT = Path(__file__).parents[2]


def dependencies(distribution, extras=()):
    for requirement in map(Requirement, distribution.requires or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield (needed := metadata.distribution(requirement.name))
            yield from dependencies(needed, requirement.extras)


def test_the_wheel_serves_outside_the_checkout_without_torch(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel], check=True)

    # Linking the dependencies from this environment needs no network, and no time.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (installed,) = metadata.distributions(path=[str(packages)])
    for needed in {needed.name: needed for needed in dependencies(installed)}.values():
        for top in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(needed.locate_file(top))
    assert not (packages / "torch").exists()

    kith = [home / "bin/kith"]
    with Services(tmp_path, "--match-timeout=30000", kith=kith, cwd=tmp_path) as services:
        user = services.new_user({"contacts": [{"id": "c1", "name": "Dana Ruiz"}]})
        assert services.parse(user, "call Dana")["slots"][0]["matches"][0]["id"] == "c1"
        assert "<html" in services.http.get(services.nlu_url).text
