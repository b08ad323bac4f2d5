"""Prints, as JSON, what onnxruntime and the NumPy script make of a table: python run_exports.py MODEL.onnx MODEL.py TABLE.csv GROUP_COLUMN"""
import csv
import json
import runpy
import sys

import numpy as np
import onnx
import onnxruntime

onnx_path, script_path, table_path, group_by = sys.argv[1:]
with open(table_path, encoding="utf-8", newline="") as table:
    rows = list(csv.DictReader(table))

model = onnx.load(onnx_path)
onnx.checker.check_model(model, full_check=True)
about = {entry.key: json.loads(entry.value) for entry in model.metadata_props}


def as_number(name, cell):
    if cell == "":
        return np.nan
    return about["levels"][name].index(cell) if name in about["levels"] else float(cell)


inputs = np.array([[as_number(name, row[name]) for name in about["columns"]] for row in rows], np.float32)
session, groups = onnxruntime.InferenceSession(onnx_path), np.array([row.get(group_by, "") for row in rows])
# A call takes one sequence, so the answers come group by group and go back into the table's order.
answers = [session.run(None, {"inputs": inputs[groups == group]}) for group in np.unique(groups)]
top, *branches = np.concatenate(answers, axis=1)[:, np.argsort(np.argsort(groups, kind="stable"))]
json.dump({
    "versions": [model.ir_version, model.opset_import[0].version],
    "columns": about["columns"],
    "onnx": [outputs.tolist() for outputs in [*branches, top]],
    "numpy": runpy.run_path(script_path)["outputs"](rows).tolist(),
}, sys.stdout)
