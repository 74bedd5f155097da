"""Printed papers: blueprint -> exam -> documents -> files. Nothing else imports Typst."""

from workbook.sheets.formulas import formula_sheet_markdown, formula_sheet_pdf
from workbook.sheets.ready_made import Sheet, practice_exam, topic_drill

__all__ = ["Sheet", "formula_sheet_markdown", "formula_sheet_pdf", "practice_exam", "topic_drill"]
