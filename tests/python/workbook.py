"""Writes a workbook as a teacher might, with openpyxl: python workbook.py OUT.xlsx"""
import datetime
import sys

from openpyxl import Workbook

book = Workbook()
book.active.title = "표지"
book.active["B2"] = "Simulated grades"
sheet = book.create_sheet("성적")
sheet.merge_cells("B1:E1")
sheet["B1"] = "1학기 성적"
rows = [["날짜", "점수", "출석\n여부", "등급"]]
rows += [[datetime.date(2026, 3, 1 + day), 50.5 + day, day % 3 == 0, '상, "A"' if day > 9 else "하"] for day in range(20)]
rows += [["합계", 1200]]
for line, row in enumerate(rows, start=3):
    for column, value in enumerate(row, start=2):
        sheet.cell(line, column, value)
sheet["C8"] = "#DIV/0!"
other = book.create_sheet("2학기")
for row in [["x", "y"], [1, "a"], [2, None], [6, "b"]]:
    other.append(row)
other.merge_cells("B2:B3")
book.save(sys.argv[1])
