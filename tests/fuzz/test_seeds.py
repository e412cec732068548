"""Keeps the fuzz targets working: each one runs on some of its seeds, without libFuzzer or sanitizers."""
import os
import subprocess
from pathlib import Path

import seeds

SOME_TESTS = ("each_sheet or rotated or merges or keep_their_shapes or values_act or "
              "as_it_was_typed or export_imports_again or as_people_save_it or each_kind_of_layer")


def test_every_target_accepts_a_seed_and_survives_them_all(tmp_path):
    ledge = Path(os.environ["LEDGE"]).resolve()
    program = ledge.with_name("ledge_fuzz")
    seeds.gather(ledge, tmp_path, SOME_TESTS)
    targets = subprocess.run([program], check=True, capture_output=True, text=True).stdout.split()
    assert set(targets) == {folder.name for folder in (tmp_path / "seeds").iterdir()}
    for target in targets:
        environment = {**os.environ, "LEDGE_FUZZ_TARGET": target, "LEDGE_FUZZ_FOLDER": str(tmp_path / "beside")}
        result = subprocess.run([program, *(tmp_path / "seeds" / target).iterdir()], env=environment, check=False,
                                capture_output=True, text=True)
        assert result.returncode == 0 and "accepted" in result.stdout, f"{target}: {result.stderr}"
