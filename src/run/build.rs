//! The untrained model that an experiment describes.

use crate::data::Dataset;
use crate::error::{Cause, Limited, Result};
use crate::experiment::Valid;
use crate::nn::{LayerWeights, Mlp, Model, Parameters, parameter_count};
use crate::random::{Random, Stream};

pub fn model(experiment: &Valid, data: &Dataset) -> Result<Model> {
    let (network, outputs) = (&experiment.network, data.target.outputs());
    let sizes = |inputs: usize, hidden: &[usize]| [&[inputs], hidden, &[outputs]].concat();

    // Each network draws from its own stream, so that editing one leaves the others' starts alone.
    let (mut shapes, mut streams): (Vec<_>, Vec<_>) =
        (network.active_branches().zip(&data.examples.inputs))
            .map(|((index, branch), inputs)| {
                (sizes(inputs.columns(), &branch.hidden), Stream::BranchWeights(index))
            })
            .unzip();
    let top_inputs = if shapes.is_empty() { data.inputs() } else { shapes.len() * outputs };
    shapes.push(sizes(top_inputs, &network.hidden));
    streams.push(Stream::TopWeights);
    Limited::Parameters
        .check(shapes.iter().map(|sizes| parameter_count(sizes)).sum(), "network")?;

    let draw = |(sizes, stream): (&Vec<usize>, Stream)| {
        let mut random = Random::new(experiment.seed, stream);
        sizes.windows(2).map(|pair| data.method.init.draw(pair[0], pair[1], &mut random)).collect()
    };
    let parameters = match &network.weights {
        Some(given) => fit(given, &shapes)
            .ok_or_else(|| Cause::WeightsDoNotFit(shapes).at("network.weights"))?,
        None => shapes.iter().zip(streams).map(draw).collect(),
    };
    let networks = parameters
        .into_iter()
        .map(|layers| Mlp::new(layers, network.activation, data.method.output));
    Ok(Model::new(networks.collect()))
}

fn fit(given: &[Vec<LayerWeights>], shapes: &[Vec<usize>]) -> Option<Vec<Vec<Parameters>>> {
    let same_depths = given.iter().map(|layers| layers.len() + 1).eq(shapes.iter().map(Vec::len));
    let fit_network = |(layers, sizes): (&Vec<LayerWeights>, &Vec<usize>)| {
        layers
            .iter()
            .zip(sizes.windows(2))
            .map(|(layer, pair)| layer.fit(pair[0], pair[1]))
            .collect()
    };
    same_depths.then(|| given.iter().zip(shapes).map(fit_network).collect())?
}
