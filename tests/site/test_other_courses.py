"""The site as another instructor would configure it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from workbook.topics import TOPICS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]


def test_one_block_sets_the_name_the_address_and_the_topics(tmp_path):
    shown = ["projection", "regression"]
    hidden = [topic for topic in TOPICS if topic not in shown]
    config = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").replace("Linear Algebra Workbook", "Data 201")
    for topic in hidden:
        config = config.replace(f"    - {topic}\n", "")
    environment = os.environ | {"WORKBOOK_QUICK": "1", "WORKBOOK_SITE_URL": "https://example.edu/data201/"}
    command = [ROOT / "scripts/build", "--config-file", "-", "--site-dir", tmp_path]
    subprocess.run(command, input=config.encode(), env=environment, check=True)

    home = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "<title>Data 201</title>" in home
    assert 'rel="canonical" href="https://example.edu/data201/"' in home
    assert sorted(folder.name for folder in (tmp_path / "topics").iterdir()) == shown
    for page in tmp_path.rglob("*.html"):
        markup = page.read_text(encoding="utf-8")
        assert [topic for topic in hidden if f'/{topic}/"' in markup or f"/{topic}/#" in markup] == [], page


def test_the_generator_runs_alone_with_another_seed(tmp_path, site_dir):
    out = tmp_path / "drawn"
    command = [sys.executable, "-m", "scripts.site", "--seed", "987", "--out", out]
    subprocess.run(command, cwd=ROOT, check=True)

    assert "<<" not in (out / "catalogue/svd.md").read_text(encoding="utf-8")
    ours, sites = (PdfReader(folder / "papers/exam-1.pdf").pages[0].extract_text() for folder in (out, site_dir))
    assert ours != sites
    assert b"exists already" in subprocess.run(command, cwd=ROOT, capture_output=True).stderr
