//! A hierarchy at a glance: each network's own error, and whether the top's flows down.

use super::Walkthrough;
use crate::nn::Learners;
use crate::page::controls::explanation;
use crate::page::state::Turn;
use crate::page::theme::css;
use crate::session::Phase;
use leptos::prelude::*;

pub fn strip(walk: Walkthrough) -> AnyView {
    let (words, top) = (walk.words, walk.watch(|board| board.top()));
    let learners = walk.watch(|board| board.walk.learners);
    let strip = move |top: usize| {
        view! {
            <div class="hierarchy" role="group" aria-label=walk.lab.text().hierarchy>
                <div class="branches">{(0..top).map(|network| chip(walk, network)).collect_view()}</div>
                <div class="flow hint" class:joint=move || learners.get() == Learners::Jointly>
                    <span>{words.votes_go_up}</span>
                    <span data-testid="flow">{move || (words.flow)(learners.get())}</span>
                </div>
                {chip(walk, top)}
                {explanation(walk.lab, words.hierarchy_meaning)}
            </div>
        }
    };
    (move || Some(top.get()).filter(|&top| top > 0).map(strip)).into_any()
}

fn chip(walk: Walkthrough, network: usize) -> AnyView {
    let facts = Memo::new(move |_| {
        let board = &walk.shown.get().board;
        let (passes, is_shown) =
            (board.walk.networks.get(network)?, board.selected.network == network);
        let error = match board.place.stage.phase {
            Phase::Forward => {
                if network == board.top() { board.words.combines } else { board.words.branch }
                    .into()
            }
            Phase::Error | Phase::Again if walk.quiz.asking.get().is_some() => "E = ?".into(),
            Phase::Again => format!("E′ = {}", board.number(passes.after.error)),
            _ => format!("E = {}", board.number(passes.before.error)),
        };
        let colour = css(walk.lab.theme.get().network(board.outline.networks[network].branch));
        Some((board.network_name(network), error, colour, is_shown))
    });
    let facts = move || facts.get().unwrap_or_default();
    view! {
        <button class="network-chip" title=move || facts().0 style=move || format!("--branch:{}", facts().2) aria-pressed=move || facts().3.to_string()
            on:click=move |_| walk.turn(Turn::ShowNetwork(network))>
            <strong>{move || facts().0}</strong><span>{move || facts().1}</span>
        </button>
    }
    .into_any()
}
