//! The page's small parts: icons, menus, number boxes, and the notice that explains a refusal.

use super::canvas::zoom;
use super::dialog::Dialog;
use super::state::{Control, Lab, Trouble};
use super::text::Text;
use super::theme::css;
use crate::error::{Cause, Error};
use crate::screen::Part;
use leptos::{html::Div, prelude::*};
use std::mem::discriminant;

#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    Step,
    Replay,
    Dice,
    Undo,
    Redo,
    Minus,
    Plus,
    Close,
    Menu,
    Question,
    Upload,
    Download,
    Previous,
    Next,
    Pin,
    Book,
    Link,
    Screen,
    Moon,
}

pub fn icon(icon: Icon) -> AnyView {
    let path = match icon {
        Icon::Play => "M5 3v10l8.5-5z",
        Icon::Pause => "M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z",
        Icon::Step => "M4 3.5v9l6-4.5zM12.5 3.5v9",
        Icon::Replay => "M3 2.5v3.5h3.5M3.3 6a5.2 5.2 0 1 1-.3 3",
        Icon::Dice => {
            "M4 2.5h8a1.5 1.5 0 0 1 1.5 1.5v8a1.5 1.5 0 0 1-1.5 1.5h-8a1.5 1.5 0 0 1-1.5-1.5v-8a1.5 1.5 0 0 1 1.5-1.5zM5.5 5.5h.01M8 8h.01M10.5 10.5h.01"
        }
        Icon::Undo => "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
        Icon::Redo => "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
        Icon::Minus => "M4 8h8",
        Icon::Plus => "M4 8h8M8 4v8",
        Icon::Close => "M4 4l8 8M12 4l-8 8",
        Icon::Question => {
            "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M6.3 6.4a1.7 1.7 0 1 1 2.6 1.4c-.6.4-.9.6-.9 1.2M8 11.3h.01"
        }
        Icon::Upload => "M8 10.5v-8M4.5 6 8 2.5 11.5 6M2.5 10.5v3h11v-3",
        Icon::Download => "M8 2.5v8M4.5 7 8 10.5 11.5 7M2.5 10.5v3h11v-3",
        Icon::Previous => "M10 3.5 5.5 8l4.5 4.5",
        Icon::Next => "M6 3.5 10.5 8 6 12.5",
        Icon::Pin => "M5 2h6M6 2v4.5L3.5 10h9L10 6.5V2M8 10v4.5",
        Icon::Book => {
            "M8 4.2C6.6 3 4.4 2.7 2 3v9.3c2.4-.3 4.6 0 6 1.2 1.4-1.2 3.6-1.5 6-1.2V3c-2.4-.3-4.6 0-6 1.2v9.3"
        }
        Icon::Link => {
            "M6 10l4-4M7 4.3l1.2-1.2a3.3 3.3 0 0 1 4.7 4.7L11.7 9M9 11.7l-1.2 1.2a3.3 3.3 0 0 1-4.7-4.7L4.3 7"
        }
        Icon::Screen => "M1.5 2.5h13M2.5 2.5v8h11v-8M8 10.5V12M5.5 14 8 12l2.5 2",
        Icon::Moon => "M13.3 9.7A5.6 5.6 0 1 1 6.3 2.7a5 5 0 0 0 7 7z",
        Icon::Menu => "M3.5 7.7v.6M8 7.7v.6M12.5 7.7v.6",
    };
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg> }
        .into_any()
}

pub fn icon_button(
    picture: Icon,
    name: impl Into<String>,
    disabled: Signal<bool>,
    on_click: impl Fn() + 'static,
) -> AnyView {
    let (name, on_click): (String, Box<dyn Fn()>) = (name.into(), Box::new(on_click));
    // `aria-disabled`, so that a button that has just done its last job keeps the keyboard's focus.
    view! {
        <button class="icon-button" aria-label=name.clone() title=name aria-disabled=move || disabled.get().to_string()
            on:click=move |_| if !disabled.get_untracked() { on_click() }>
            {icon(picture)}
        </button>
    }
    .into_any()
}

pub fn button(label: impl Into<String>, on_click: impl Fn() + 'static) -> AnyView {
    let (label, on_click): (String, Box<dyn Fn()>) = (label.into(), Box::new(on_click));
    view! { <button class="button" type="button" on:click=move |_| on_click()>{label}</button> }
        .into_any()
}

/// A class's shape and colour, as its rows have on a decision map.
pub fn marker(lab: Lab, class: usize) -> AnyView {
    let colour = move || css(lab.theme.get().class(class));
    view! { <span class="marker" data-shape=class % 5 style:background=colour></span> }.into_any()
}

/// A row of a `classes` list. The bar fills `share` of its room.
pub fn class_bar(lab: Lab, class: usize, name: String, share: f64, figure: String) -> AnyView {
    view! {
        <li>
            {marker(lab, class)}
            <span class="name">{name}</span>
            <span class="bar">
                <span style:width=format!("{:.1}%", 100.0 * share) style:background=css(lab.theme.get().class(class))></span>
            </span>
            <span class="size">{figure}</span>
        </li>
    }
    .into_any()
}

/// A function that makes its caller run again whenever `control` is refused, so that the control can
/// go back to showing the value in force.
pub fn rerun_on_refusal(lab: Lab, control: Control) -> impl Fn() + Copy {
    let refusals = Memo::new(move |before: Option<&u32>| {
        let refused = lab.trouble.read().as_ref().is_some_and(|(at, _)| *at == control);
        before.unwrap_or(&0) + u32::from(refused)
    });
    // `track` would not do: a memo that is never read never runs.
    move || refusals.with(|_| ())
}

impl Trouble {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Refused(Error { cause: cause @ Cause::OutputDoesNotFit { .. }, .. }) => {
                return format!("{} {}", text.cause(cause), text.where_output_is_set);
            }
            Self::Refused(error) => return text.cause(&error.cause),
            Self::NoSuchPart(name) => return (text.classroom().no_such_part)(name),
            Self::NoSuchLesson => text.classroom().no_such_lesson,
            Self::NotANumber => text.not_a_number,
            Self::NotAWholeNumber => text.not_a_whole_number,
            Self::NoSuchRow => text.walk().no_such_row,
            Self::DownloadFailed => text.download_failed,
            Self::WorkerStopped => text.worker_stopped,
            Self::ReaderStopped => text.data_view().reader_stopped,
            Self::FileUnreadable => text.data_view().file_unreadable,
            Self::SeveralTables => text.data_view().several_tables,
            Self::TypedRows => text.data_view().typed_rows,
            Self::PoolStopped => text.compare().pool_stopped,
            Self::NotDrawn => text.export_view().not_drawn,
        }
        .into()
    }
}

/// Why the last change at `control` was not made.
pub fn notice(lab: Lab, control: Control) -> AnyView {
    let text = lab.text();
    let message = Memo::new(move |_| {
        let (_, trouble) = lab.trouble.get().filter(|(at, _)| *at == control)?;
        Some((lab.later.rest.get()?.describe)(&trouble, text))
    });
    let show = move |message: String| {
        view! {
            <div class="notice" role="alert" node_ref=beside_its_parent()>
                <p>{message}" "{text.run_unchanged}</p>
                {icon_button(Icon::Close, text.dismiss, false.into(), move || lab.trouble.set(None))}
            </div>
        }
    };
    (move || message.get().map(show)).into_any()
}

/// A question mark that shows a sentence when it is pressed.
pub fn explanation(lab: Lab, sentence: &'static str) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <span class="explanation" role="status">
            <button class="icon-button" aria-label=lab.text().explain aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open) on:blur=move |_| { open.try_set(false); }>
                {icon(Icon::Question)}
            </button>
            {move || open.get().then(|| view! { <div class="notice plain" node_ref=beside_its_parent()>{sentence}</div> })}
        </span>
    }
    .into_any()
}

/// A notice is fixed to the window, so that no scrolling panel cuts it off.
fn beside_its_parent() -> NodeRef<Div> {
    let node = NodeRef::<Div>::new();
    node.on_load(|notice| place_beside_its_control(&notice));
    node
}

fn place_beside_its_control(notice: &web_sys::HtmlElement) {
    let (Some(control), Some(page)) = (notice.parent_element(), document().document_element())
    else {
        return;
    };
    let (anchor, own) = (control.get_bounding_client_rect(), notice.get_bounding_client_rect());
    let left = anchor.left().min(f64::from(page.client_width()) - own.width() - 8.0).max(8.0);
    let fits_below = anchor.bottom() + own.height() + 12.0 < f64::from(page.client_height());
    let top = if fits_below { anchor.bottom() + 6.0 } else { anchor.top() - own.height() - 6.0 };
    let [left, top] = [left, top.max(8.0)].map(|length| length / zoom(notice));
    let _ = notice.set_attribute("style", &format!("left:{left}px;top:{top}px"));
}

/// Wraps a part of the page that a link can hide or lock, and that a lesson can point at.
pub fn part(lab: Lab, part: Part, contents: AnyView) -> AnyView {
    let is_pointed_at = Memo::new(move |_| lab.pointed_part() == Some(part));
    view! {
        <fieldset class="part" role="none" data-part=part.name() class:pointed=move || is_pointed_at.get()
            hidden=move || lab.frame.read().hidden.contains(&part) disabled=move || lab.frame.read().locked.contains(&part)>
            {contents}
        </fieldset>
    }
    .into_any()
}

/// A word that leads to its sentence in Terms when it is clicked. The keyboard gets there by the masthead.
pub fn term(lab: Lab, word: &'static str) -> AnyView {
    view! { <span class="term" on:click=move |_| lab.open_dialog(Dialog::Terms(word.into()))>{word}</span> }.into_any()
}

/// A control under its label, with its notice.
pub fn field(lab: Lab, control: Control, label: &'static str, input: AnyView) -> AnyView {
    view! { <div class="field"><span class="label" aria-hidden="true">{term(lab, label)}</span>{input}{notice(lab, control)}</div> }.into_any()
}

pub fn menu(
    lab: Lab,
    control: Control,
    name: &'static str,
    options: Signal<Vec<String>>,
    chosen: Signal<usize>,
    on_pick: impl Fn(usize) + 'static,
) -> AnyView {
    let (rerun_on_refusal, on_pick): (_, Box<dyn Fn(usize)>) =
        (rerun_on_refusal(lab, control), Box::new(on_pick));
    let (options, chosen) = (Memo::new(move |_| options.get()), Memo::new(move |_| chosen.get()));
    let option = move |(index, label): (usize, String)| {
        let is_chosen = move || {
            rerun_on_refusal();
            chosen.get() == index
        };
        view! { <option value=index prop:selected=is_chosen>{label}</option> }
    };
    view! {
        <select aria-label=name on:change=move |event| if let Ok(index) = event_target_value(&event).parse() { on_pick(index) }>
            {move || options.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

/// A field with a menu of an enum's variants. One that holds numbers counts as chosen whatever they are.
pub fn variant_field<T: Copy + Send + Sync + 'static>(
    lab: Lab,
    label: &'static str,
    options: &[T],
    name: impl Fn(T) -> &'static str,
    current: impl Fn() -> T + Send + Sync + 'static,
    on_pick: impl Fn(Control, T) + 'static,
) -> AnyView {
    let (control, options) = (Control(label, 0), options.to_vec());
    let (names, variants): (Vec<String>, Vec<_>) =
        options.iter().map(|&option| (name(option).into(), discriminant(&option))).unzip();
    let chosen = Signal::derive(move || {
        let current = discriminant(&current());
        variants.iter().position(|&variant| variant == current).unwrap_or(0)
    });
    let pick = move |index: usize| on_pick(control, options[index]);
    field(lab, control, label, menu(lab, control, label, names.into(), chosen, pick))
}

/// Two buttons, of which one is pressed. `is_second` says which.
pub fn segments(
    name: &'static str,
    labels: [&'static str; 2],
    is_second: Signal<bool>,
    on_pick: impl Fn(bool) + Copy + 'static,
) -> AnyView {
    let segment = move |second: bool| {
        view! {
            <button aria-pressed=move || (is_second.get() == second).to_string() on:click=move |_| on_pick(second)>
                {labels[usize::from(second)]}
            </button>
        }
    };
    view! { <div class="segments" role="group" aria-label=name>{segment(false)}{segment(true)}</div> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    Whole,
    Any,
    /// Small numbers, in which a comma can only be a decimal one.
    Homework,
}

/// Text is taken when the user leaves the box or presses Enter, which Korean input needs.
pub fn number_box(
    lab: Lab,
    control: Control,
    name: String,
    kind: Numbers,
    value: Signal<Option<f64>>,
    on_enter: impl Fn(f64) + 'static,
) -> AnyView {
    let on_enter: Box<dyn Fn(f64)> = Box::new(on_enter);
    let shown = Memo::new(move |_| value.get().map(|value| value.to_string()).unwrap_or_default());
    let on_change = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let typed = input.value();
        // The box shows the value in force; an accepted number comes back through `value`.
        input.set_value(&shown.get_untracked());
        match parse(&typed, kind) {
            Ok(number) => on_enter(number),
            Err(trouble) => lab.trouble.set(Some((control, trouble))),
        }
    };
    let is_refused =
        move || lab.trouble.read().as_ref().is_some_and(|(at, _)| *at == control).to_string();
    view! {
        <input class="number" type="text" autocomplete="off" spellcheck="false" aria-label=name aria-invalid=is_refused
            inputmode=(kind == Numbers::Whole).then_some("numeric")
            prop:value=move || shown.get()
            on:change=on_change />
    }
    .into_any()
}

/// Takes fractions, a decimal comma, and in whole numbers a thousands comma. In a setting that need not
/// be whole, "1,500" could be either, and is refused.
pub fn parse(typed: &str, kind: Numbers) -> Result<f64, Trouble> {
    let typed = typed.trim().replace(['−', '–'], "-");
    if let Some((above, below)) =
        typed.split_once('/').filter(|(_, below)| kind != Numbers::Whole && !below.contains('/'))
    {
        let quotient = parse(above, kind)? / parse(below, kind)?;
        return if quotient.is_finite() { Ok(quotient) } else { Err(Trouble::NotANumber) };
    }
    let in_thousands = kind != Numbers::Homework
        && typed.contains(',')
        && !typed.trim_start_matches('-').starts_with(['0', ','])
        && typed.split(',').skip(1).all(|group| group.len() == 3);
    let number = typed.replace(',', if in_thousands { "" } else { "." }).parse::<f64>().ok();
    match kind {
        Numbers::Whole => number
            .filter(|&number| f64::from(number as u32) == number)
            .ok_or(Trouble::NotAWholeNumber),
        Numbers::Any | Numbers::Homework => {
            number.filter(|number| number.is_finite() && !in_thousands).ok_or(Trouble::NotANumber)
        }
    }
}
