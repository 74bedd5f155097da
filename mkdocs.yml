# ---- Your course. This block is all that a copy needs to change. ----
site_name: Linear Algebra Workbook
site_url: !ENV [WORKBOOK_SITE_URL, ""] # Replace with the address, such as https://example.edu/math201/review/
extra:
  seed: 1 # Another number draws other problems for the pages and the ready-made sheets.
  topics: # Delete a line to hide that topic everywhere.
    - matrix-basics
    - gradient-descent
    - diagonalization
    - standardization
    - projection
    - regression
    - rms-error
    - cross-validation
    - svd
  # ---- End of the course block. ----
  quick: !ENV [WORKBOOK_QUICK, false]
  generator: false

site_description: Review pages, fresh problems and worked solutions for the linear algebra of data analysis.

theme:
  name: material
  custom_dir: overrides
  font: false # The theme would fetch its fonts from a third party.
  favicon: assets/logo.svg
  logo: assets/logo.svg
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
    - navigation.indexes
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

extra_css:
  - assets/vendor/katex/katex.min.css
  - assets/css/site.css
  - assets/css/mathematics.css
  - assets/css/pages.css
  - assets/figures/figures.css

extra_javascript:
  - assets/vendor/katex/katex.min.js
  - assets/vendor/katex/auto-render.min.js
  - { path: assets/js/page.js, type: module }
  - { path: assets/figures/loader.js, type: module }

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - smarty: { smart_dashes: false }
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: { check_paths: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

plugins:
  - search: { separator: '[\s\-,.:;!?()=/“”]+' } # So that "(kernel):" is found as "kernel".
  - mkdocs-jupyter:
      # The hooks execute the notebooks, because this plugin's cache does not notice a change in imported code.
      execute: false
      cache: false
      include: ["*.ipynb"]
      ignore: ["*.md", "*.py"]

hooks:
  - scripts/site/hooks.py

# The last four keep a roster or a real test that was left in docs/ from being published.
exclude_docs: |
  *.d.ts
  /assets/figures/snippets/
  /assets/figures/static/
  /assets/figures/pictures/
  *.csv
  *.xlsx
  manifest.json
  keys/

validation:
  anchors: warn
  unrecognized_links: warn
  absolute_links: warn

# An entry whose page is not in the build, such as a hidden topic, is dropped.
nav:
  - Home: index.md
  - Topics:
      - Background:
          - topics/matrix-basics.md
          - topics/gradient-descent.md
      - On the test:
          - topics/diagonalization.md
          - topics/standardization.md
          - topics/projection.md
          - topics/regression.md
          - topics/rms-error.md
          - topics/cross-validation.md
          - topics/svd.md
  - Practice:
      - practice/index.md
      - practice/exam.md
      - practice/homework.md
      - practice/progress.md
      - Printable papers: papers.md
  - Notebooks:
      - notebooks/index.md
      - notebooks/*.ipynb
  - Reference:
      - formulas.md
      - notation.md
      - Question catalogue:
          - All topics: catalogue.md
          - catalogue/*.md
  - Manual:
      - For students:
          - Getting started: manual/students.md
          - manual/typing.md
          - manual/practice.md
          - manual/homework.md
          - manual/fit.md
      - For instructors:
          - Papers and keys: manual/instructors.md
          - manual/hosting.md
      - For contributors:
          - Working on the code: manual/contributing.md
          - manual/adding-a-kind.md
          - manual/architecture.md
          - manual/api.md
          - manual/cli.md
          - manual/formats.md
          - manual/speed.md
