//! The built-in tables, each with a partition and settings that train well as they are.

use super::Experiment;
use crate::data::{DERIVED_COLUMNS, Plane, protein};
use crate::error::{Cause, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Penguins,
    Iris,
    IrisRegression,
    BreastCancer,
    Digits,
    MultipleFeatures,
    Landsat,
    Hypothyroid,
    Protein,
    Plane(Plane),
}

/// Where a site lists the experiments that were added to its menu. The list is packed.
pub const SITE_INDEX: &str = "data/added/index";

#[derive(Clone, Serialize, Deserialize)]
pub struct SiteExperiment {
    pub name: String,
    /// As JSON.
    pub experiment: String,
    /// Its `data.file`, and where that is in the site.
    pub table: Option<(String, String)>,
}

impl Builtin {
    pub const ALL: [Self; 16] = [
        Self::Penguins,
        Self::Iris,
        Self::IrisRegression,
        Self::BreastCancer,
        Self::Digits,
        Self::MultipleFeatures,
        Self::Landsat,
        Self::Hypothyroid,
        Self::Protein,
        Self::Plane(Plane::Circle),
        Self::Plane(Plane::Xor),
        Self::Plane(Plane::Blobs),
        Self::Plane(Plane::Spiral),
        Self::Plane(Plane::Moons),
        Self::Plane(Plane::Slope),
        Self::Plane(Plane::Hills),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Penguins => "penguins",
            Self::Iris => "iris",
            Self::IrisRegression => "iris-regression",
            Self::BreastCancer => "breast-cancer",
            Self::Digits => "digits",
            Self::MultipleFeatures => "multiple-features",
            Self::Landsat => "landsat",
            Self::Hypothyroid => "hypothyroid",
            Self::Protein => "protein",
            Self::Plane(Plane::Circle) => "circle",
            Self::Plane(Plane::Xor) => "xor",
            Self::Plane(Plane::Blobs) => "blobs",
            Self::Plane(Plane::Spiral) => "spiral",
            Self::Plane(Plane::Moons) => "moons",
            Self::Plane(Plane::Slope) => "slope",
            Self::Plane(Plane::Hills) => "hills",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|builtin| builtin.name() == name);
        found.ok_or_else(|| Cause::UnknownBuiltin(name.into()).at("data.builtin"))
    }

    /// Where the table is in the site. A simulated one has no file.
    pub fn file(self) -> Option<String> {
        (!matches!(self, Self::Protein | Self::Plane(_)))
            .then(|| format!("data/{}.csv.gz", self.name()))
    }

    pub fn experiment(self) -> Experiment {
        Experiment::from_value(json!({"data": {"builtin": self.name()}}))
            .expect("presets are tested")
    }

    /// Adds the preset's `data` keys that `experiment` lacks. The preset's other settings were chosen
    /// for its own network, so they are added only if the experiment describes none.
    pub(super) fn fill_in(self, experiment: &mut Value) {
        let brings_network = experiment.get("network").is_some();
        let Value::Object(preset) = self.preset() else { unreachable!("a preset is an object") };
        for (section, defaults) in preset {
            if brings_network && section != "data" {
                continue;
            }
            match (experiment.get_mut(&section), defaults) {
                (None, defaults) => experiment[&section] = defaults,
                // The two ways to split exclude each other, so a given split stands as it is.
                (Some(Value::Object(given)), Value::Object(defaults)) if section != "split" => {
                    for (key, default) in defaults {
                        given.entry(key).or_insert(default);
                    }
                }
                _ => {}
            }
        }
    }

    fn preset(self) -> Value {
        let (data, branches, hidden, training) = match self {
            Self::IrisRegression => return parse(include_str!("iris_regression.json")),
            Self::Plane(plane) => return plane_preset(plane),
            Self::Protein => return protein_preset(),
            Self::Penguins => (
                r#"{"target": "species"}"#,
                vec![
                    branch("Bill", words("bill_length_mm bill_depth_mm"), 3),
                    branch("Body", words("flipper_length_mm body_mass_g"), 3),
                ],
                4,
                r#"{"rate": 0.01, "l2": 0.003, "epochs": 200}"#,
            ),
            Self::Iris => (
                r#"{"target": "species"}"#,
                vec![
                    branch("Sepal", words("sepal_length sepal_width"), 3),
                    branch("Petal", words("petal_length petal_width"), 3),
                ],
                4,
                r#"{"rate": 0.01, "epochs": 200}"#,
            ),
            Self::BreastCancer => {
                let measures = "radius texture perimeter area smoothness compactness concavity concave_points symmetry fractal_dimension";
                let each = |name: &str, column: fn(&str) -> String| {
                    branch(name, measures.split(' ').map(column), 4)
                };
                let branches = vec![
                    each("Mean", |measure| format!("mean_{measure}")),
                    each("Error", |measure| format!("{measure}_error")),
                    each("Worst", |measure| format!("worst_{measure}")),
                ];
                (r#"{"target": "diagnosis"}"#, branches, 4, r#"{"rate": 0.003, "l2": 0.001}"#)
            }
            Self::Digits => {
                let quadrant = |name, top: usize, left: usize| {
                    branch(
                        name,
                        (0..16).map(|pixel| format!("r{}c{}", top + pixel / 4, left + pixel % 4)),
                        12,
                    )
                };
                let branches = vec![
                    quadrant("Upper left", 1, 1),
                    quadrant("Upper right", 1, 5),
                    quadrant("Lower left", 5, 1),
                    quadrant("Lower right", 5, 5),
                ];
                (
                    r#"{"target": "digit", "scale": "minmax"}"#,
                    branches,
                    12,
                    r#"{"rate": 0.01, "hierarchy": "joint"}"#,
                )
            }
            Self::MultipleFeatures => {
                let views = [
                    ("Fourier", "fou", 76),
                    ("Profiles", "fac", 216),
                    ("Karhunen–Loève", "kar", 64),
                    ("Pixels", "pix", 240),
                    ("Zernike", "zer", 47),
                    ("Shape", "mor", 6),
                ];
                let branches =
                    views.map(|(name, prefix, count)| branch(name, numbered(prefix, count), 8));
                (r#"{"target": "digit"}"#, branches.into(), 12, r#"{"rate": 0.003}"#)
            }
            Self::Landsat => {
                let bands = [
                    ("Green", "green"),
                    ("Red", "red"),
                    ("Infrared 1", "nir1"),
                    ("Infrared 2", "nir2"),
                ];
                let branches = bands.map(|(name, prefix)| branch(name, numbered(prefix, 9), 4));
                (
                    r#"{"target": "ground", "positive": "damp grey soil"}"#,
                    branches.into(),
                    5,
                    r#"{"rate": 0.03}"#,
                )
            }
            Self::Hypothyroid => (
                r#"{"target": "diagnosis"}"#,
                vec![
                    branch("Blood tests", words("TSH T3 TT4 T4U FTI"), 4),
                    branch("Patient", words("age sex pregnant sick tumor goitre"), 4),
                    branch(
                        "History",
                        words(
                            "on_thyroxine on_antithyroid_medication thyroid_surgery lithium query_hypothyroid query_hyperthyroid",
                        ),
                        4,
                    ),
                ],
                4,
                r#"{"rate": 0.01, "l2": 0.0003}"#,
            ),
        };
        json!({"data": parse(data), "network": {"branches": branches, "hidden": [hidden]}, "training": parse(training)})
    }
}

/// The paper's networks and settings, as `docs/paper.md` reconstructs them.
fn protein_preset() -> Value {
    let columns: Vec<String> = protein::feature_names().collect();
    let branches = [
        ("Amino acids", 0..21),
        ("Secondary structure", 21..24),
        ("Accessibility", 24..27),
        ("Hydrophobicity", 27..30),
    ]
    .map(|(name, places)| branch(name, columns[places].iter().cloned(), 5));
    let mut preset = parse(
        r#"{
            "data": {"target": "state", "ignore": ["position", "residue"], "scale": "none", "group_by": "protein"},
            "split": {"test_share": 0.2},
            "network": {"hidden": [5], "activation": "bipolar", "init": {"uniform": 0.0001}},
            "training": {"error": {"target_node": {"n": 2, "m": 8}}, "rate": 0.006}
        }"#,
    );
    preset["data"]["window"] = json!({"width": protein::WINDOW, "columns": columns[..28]});
    preset["network"]["branches"] = json!(branches);
    preset
}

fn plane_preset(plane: Plane) -> Value {
    let (hidden, rate): (&[usize], f64) = match plane {
        Plane::Circle | Plane::Xor => (&[5], 0.01),
        Plane::Blobs | Plane::Slope => (&[3], 0.003),
        Plane::Moons => (&[6], 0.03),
        Plane::Spiral => (&[8, 8], 0.01),
        Plane::Hills => (&[8, 6], 0.03),
    };
    json!({
        "data": {"ignore": DERIVED_COLUMNS},
        // From small weights the spiral sits on a plateau for a hundred epochs.
        "network": {"hidden": hidden, "init": (plane == Plane::Spiral).then_some("normal")},
        "training": {"rate": rate, "epochs": 300},
    })
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).expect("presets are tested")
}

fn branch(name: &str, columns: impl Iterator<Item = String>, units: usize) -> Value {
    json!({"name": name, "columns": columns.collect::<Vec<_>>(), "hidden": [units]})
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(' ').map(String::from)
}

fn numbered(prefix: &str, count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(move |number| format!("{prefix}_{number}"))
}
