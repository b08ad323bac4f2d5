//! The lesson's card, and the menu of lessons.

use super::controls::{Icon, icon, icon_button};
use super::dialog::{Dialog, downloaded, head};
use super::state::{Course, Finding, Lab, Wish, download_packed};
use super::text::Text;
use crate::lesson::{LESSON_INDEX, Listing, Question, Wording};
use crate::run::Position;
use crate::screen::{Part, View};
use leptos::{html, prelude::*};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

impl Lab {
    fn wish(self, wish: Wish) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        self.with_rest(move |rest| (rest.grant)(self, wish));
    }

    /// What the lesson points at, until its task is done.
    pub fn pointed_part(self) -> Option<Part> {
        let course = self.course.get().filter(|_| self.finding.read().is_none())?;
        let step = course.current();
        step.point.filter(|_| step.question.is_none() || self.guess.read().is_some())
    }
}

fn said(text: &Text, wording: &Wording) -> String {
    text.choose(wording.each_ref()).clone()
}

/// Train shows it throughout, and another view only for a step that is about that view.
pub fn card(lab: Lab, view: View) -> AnyView {
    let is_here = Memo::new(move |_| {
        lab.course
            .get()
            .is_some_and(|course| view == View::Train || course.current().screen.view == view)
    });
    (move || is_here.get().then(|| untrack(|| panel(lab)))).into_any()
}

fn panel(lab: Lab) -> AnyView {
    let (text, node) = (lab.text(), NodeRef::<html::Section>::new());
    let place = Memo::new(move |_| {
        lab.course.get().map_or((0, 1), |course| (course.step, course.lesson.steps.len()))
    });
    let title = move || lab.course.get().map(|course| said(text, &course.lesson.title));
    let is_last = move || place.get().0 + 1 == place.get().1;
    let is_open = Memo::new(move |_| {
        let has_task = lab.course.get().is_some_and(|course| course.current().task.is_some());
        has_task && !matches!(lab.finding.get(), Some(Finding::AsClaimed(..)))
    });
    let next = move || match place.get_untracked() {
        (step, steps) if step + 1 < steps => lab.wish(Wish::GoTo(step + 1)),
        _ => lab.open_dialog(Dialog::Lessons),
    };
    let back = move || lab.wish(Wish::GoTo(place.get_untracked().0 - 1));
    let is_stuck = Signal::derive(move || is_last() && !lab.frame.read().allows(Part::Lessons));
    // One button throughout, so that it keeps the keyboard's focus.
    let label = move || match () {
        () if is_open.get() => text.show_me,
        () if is_last() => text.more_lessons,
        () => text.go_on,
    };
    let press = move |_| if is_open.get_untracked() { lab.wish(Wish::ShowMe) } else { next() };
    // A choice's button goes away when it is pressed.
    let keep_focus = move || drop(node.get_untracked().map(|node| node.focus()));
    let dots = move || {
        let (step, steps) = place.get();
        (0..steps).map(|dot| view! { <span class:passed={dot <= step}></span> }).collect_view()
    };
    view! {
        <section class="panel lesson" aria-label=text.lesson tabindex="-1" node_ref=node>
            <div class="panel-head">
                {icon(Icon::Book)}<h2>{title}</h2>
                {icon_button(Icon::Close, text.close_lesson, false.into(), move || lab.close_lesson())}
            </div>
            <div class="says" aria-live="polite">{move || lab.course.get().map(|course| says(lab, &course, keep_focus))}</div>
            <div class="onward">
                {icon_button(Icon::Previous, text.previous_step, Signal::derive(move || place.get().0 == 0), back)}
                <span class="dots" role="img" aria-label=move || (text.step_of)(place.get().0 + 1, place.get().1)>{dots}</span>
                {icon_button(Icon::Next, text.next_step, Signal::derive(is_last), next)}
                <button class="button" class:primary=move || !is_open.get() title=move || is_open.get().then_some(text.show_me_hint)
                    hidden=move || is_stuck.get() && !is_open.get() on:click=press>{label}</button>
            </div>
        </section>
    }
    .into_any()
}

/// First the question, then the task, then what came of it.
fn says(lab: Lab, course: &Course, keep_focus: impl Fn() + Copy + Send + 'static) -> AnyView {
    let (text, step, guess) = (lab.text(), course.current(), lab.guess.get());
    let paragraph =
        |class: &'static str, words: String| view! { <p class=class>{words}</p> }.into_any();
    let choice = |question: &Question, choice: usize| said(text, &question.choices[choice]);
    let mut blocks = vec![];
    match (lab.finding.get(), &step.question) {
        (Some(Finding::AsClaimed(outcome, ..)), question) => {
            blocks.extend(question.as_ref().zip(guess).map(|(question, guess)| {
                match guess == question.answer {
                    true => paragraph("guess right", text.predicted_right.into()),
                    false => {
                        paragraph("guess", (text.the_answer_is)(&choice(question, question.answer)))
                    }
                }
            }));
            let place = Memo::new(move |_| lab.place_of_the_outcome());
            let rewind = move |then: Position| {
                view! { <button class="text-button" on:click=move |_| { lab.seek(then); keep_focus() }>{(text.rewind_to_outcome)(then.epoch)}</button> }
            };
            blocks.push(view! { <p><span class="finding">{said(text, &outcome)}</span>{move || place.get().map(rewind)}</p> }.into_any());
        }
        (None, Some(question)) if guess.is_none() => {
            let offer = |index: usize| {
                let pick = move |_| {
                    lab.guess.set(Some(index));
                    keep_focus();
                };
                view! { <button class="button" on:click=pick>{choice(question, index)}</button> }
            };
            let choices = (0..question.choices.len()).map(offer).collect_view();
            blocks.push(paragraph("", said(text, &step.text)));
            blocks.push(view! {
                <div class="question" role="group" aria-labelledby="question"><p id="question">{said(text, &question.text)}</p>{choices}</div>
            }.into_any());
        }
        (finding, question) => {
            blocks.push(match (finding, question.as_ref().zip(guess)) {
                (Some(Finding::OtherSetup), _) => paragraph("differs", text.other_setup.into()),
                (Some(_), _) => paragraph("differs", text.run_differs.into()),
                (None, Some((question, guess))) => paragraph(
                    "recap",
                    format!(
                        "{} {}",
                        said(text, &question.text),
                        (text.you_predict)(&choice(question, guess))
                    ),
                ),
                (None, None) => paragraph("", said(text, &step.text)),
            });
            let way = step.point.filter(|&part| part != Part::Play).map(|part| {
                view! { <button class="text-button where" on:click=move |_| scroll_to(part)>{text.where_is_it}</button> }
            });
            blocks.extend(step.task.as_ref().map(|task| {
                view! { <p class="task">{said(text, &task.text)}{way}</p> }.into_any()
            }));
        }
    }
    blocks.into_any()
}

fn scroll_to(part: Part) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    if let Ok(Some(element)) =
        document().query_selector(&format!("[data-part={}] > *", part.name()))
    {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn menu(lab: Lab) -> AnyView {
    let text = lab.text();
    let entry = move |Listing { name, title, summary }| {
        let is_open =
            lab.course.read_untracked().as_ref().is_some_and(|course| course.name == name);
        let open = move |_| {
            lab.dialog.set(None);
            lab.wish(Wish::Open(name.clone()));
        };
        view! {
            <li><button aria-current=is_open.then_some("true") on:click=open>
                <b>{said(text, &title)}</b>" "<span class="hint">{said(text, &summary)}</span>
            </button></li>
        }
    };
    let list = move |lessons: Vec<Listing>| {
        view! { <ol>{lessons.into_iter().map(entry).collect_view()}</ol> }.into_any()
    };
    view! {
        <div class="lessons">
            {head(lab, text.lessons, view! { <span class="hint">{text.classroom().about_lessons}</span> }.into_any())}
            {downloaded(lab, async { download_packed(LESSON_INDEX).await.ok() }, list)}
        </div>
    }
    .into_any()
}
