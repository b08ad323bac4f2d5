"""A network trained in MLP Lab. It needs only NumPy.

    python model.py table.csv        # comma-separated UTF-8, with a header line
    predict([{"column": 1.5, ...}])  # from Python, with a dictionary for each row
"""
import csv
import sys

import numpy as np

MISSING = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "?", "null", "NULL"}


def linear(z): return z
def relu(z): return np.maximum(z, 0)
def bipolar(z): return np.tanh(z / 2)
def sigmoid(z): return (bipolar(z) + 1) / 2


def softmax(z):
    grown = np.exp(z - z.max(axis=1, keepdims=True))
    return grown / grown.sum(axis=1, keepdims=True)


def is_missing(cell):
    return cell is None or str(cell).strip() in MISSING


def number(mean, shift, spread):
    """One scaled input. A missing value is the training rows' mean."""
    return lambda cell: [((mean if is_missing(cell) else float(cell)) - shift) / spread]


def category(levels, most_common, untrained):
    """One input for each level, of which the cell's is 1. Case and spaces do not count."""
    def loose(label): return "".join(str(label).lower().split())
    known = list(enumerate(levels + untrained))
    places = {loose(label): place for place, label in known} | {label: place for place, label in known}

    def encode(cell):
        place = most_common if is_missing(cell) else places.get(cell, places.get(loose(cell)))
        if place is None:
            raise ValueError(f"{cell!r} is none of {levels}")
        return np.arange(len(levels)) == place
    return encode


def forward(x, layers):
    for depth, (weights, biases) in enumerate(layers, start=1):
        z = x @ np.array(weights).T + biases
        x = OUTPUT(z) if depth == len(layers) else HIDDEN(z)
    return x


def windows(x, rows):
    """For each row, x in the WIDTH rows around it, and 0 beyond the ends of its sequence."""
    sequences = {}
    for place, row in enumerate(rows):
        sequences.setdefault(row[SEQUENCE] if SEQUENCE else None, []).append(place)
    wide = np.zeros((len(x), WIDTH * x.shape[1]))
    for places in sequences.values():
        padded = np.pad(x[places], [(WIDTH // 2, WIDTH // 2), (0, 0)])
        wide[places] = np.hstack([padded[start:start + len(places)] for start in range(WIDTH)])
    return wide


def outputs(rows):
    """Each branch reads its own columns, and the last network reads the branches' outputs."""
    def encode(names): return [np.array([COLUMNS[name](row[name]) for row in rows], float) for name in names]
    results = []
    for _name, windowed, plain, layers in NETWORKS:
        inputs = ([windows(np.hstack(encode(windowed)), rows)] if windowed else []) + encode(plain)
        results.append(forward(np.hstack(inputs or results), layers))
    return OFFSET + SCALE * results[-1]


def predict(rows):
    """Each row's class, or its value in the target's own units."""
    y = outputs(rows)
    return [CLASSES[best] for best in y.argmax(axis=1)] if CLASSES else y[:, 0].tolist()


# MODEL

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open(sys.argv[1], encoding="utf-8-sig", newline="") as table:
        predictions = predict(list(csv.DictReader(table)))
    sys.stdout.reconfigure(encoding="utf-8")
    csv.writer(sys.stdout, lineterminator="\n").writerows([["prediction"], *zip(predictions)])
