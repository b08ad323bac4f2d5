//! The Share dialog: the link to what is on the screen, its QR code, and how it opens.

use super::controls::menu;
use super::dialog::head;
use super::state::{Control, Frame, Lab, Trouble};
use crate::screen::Part;
use leptos::{html::Input, prelude::*};
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The white margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// What the link opens while a lesson is open.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Both,
    Lesson,
    Run,
}

pub fn contents(lab: Lab) -> AnyView {
    let (all_text, text) = (lab.text(), lab.text().classroom());
    // The projector's large type would not suit a student's laptop.
    let frame = RwSignal::new(Frame { presents: false, ..lab.frame.get() });
    let subject = RwSignal::new(Subject::Both);
    let address = Memo::new(move |_| match (subject.get(), lab.course.get()) {
        (Subject::Lesson, Some(course)) => Ok(course.address(&frame.read())),
        (subject, course) => {
            lab.address_with(&frame.read(), course.filter(|_| subject == Subject::Both).as_ref())
        }
    });
    let offer = move |choice: Subject| {
        view! {
            <label><input type="radio" name="subject" checked=choice == Subject::Both on:change=move |_| subject.set(choice) />{text.contents[choice as usize]}</label>
        }
    };
    let hindrance = move || {
        let course = lab.course.get().filter(|_| subject.get() != Subject::Run)?;
        let part = course
            .lesson
            .steps
            .iter()
            .filter_map(|step| step.point)
            .find(|&part| !frame.read().allows(part))?;
        Some(view! { <p class="notes" role="status">{(text.lesson_needs)((text.part)(part))}</p> })
    };
    let link = Signal::derive(move || address.get().unwrap_or_default());
    let refusal = move || {
        let reason = Trouble::Refused(address.get().err()?).describe(all_text);
        Some(view! { <div class="banner" role="alert"><p>{reason}</p></div> })
    };
    let option = move |label: &'static str,
                       is_on: fn(&Frame) -> bool,
                       set: fn(&mut Frame, bool, Lab)| {
        let switch = move |event| set(&mut frame.write(), event_target_checked(&event), lab);
        view! { <label><input type="checkbox" checked=is_on(&frame.read_untracked()) on:change=switch />{label}</label> }
    };
    let embed_code = Signal::derive(move || {
        format!(
            r#"<iframe src="{}" title="MLP Lab" width="100%" height="720" style="border: 0"></iframe>"#,
            link.get().replace('&', "&amp;")
        )
    });
    let is_embedded = Memo::new(move |_| frame.read().is_embedded);
    let is_local =
        ["127.0.0.1", "localhost"].contains(&&*window().location().hostname().unwrap_or_default());
    let own_table = lab.table.get().filter(|table| table.of_the_site.is_none());
    view! {
        <div class="share">
            {head(lab, all_text.share, view! { <span class="hint">{text.about_link}</span> }.into_any())}
            {refusal}
            <div class="wishes">
                {copyable(lab, text.link, link)}
                {own_table.map(|table| view! { <p class="hint">{(text.holds_no_rows)(&table.file.name())}</p> })}
                {is_local.then(|| view! { <p class="hint">{text.only_on_this_computer}</p> })}
                <fieldset>
                    <legend>{text.opens_with}</legend>
                    {lab.course.read().is_some().then(|| [Subject::Both, Subject::Lesson, Subject::Run].map(offer))}
                    {option(text.this_language, |frame| frame.language.is_some(), |frame, on, lab| frame.language = on.then(|| lab.language.get_untracked()))}
                    {option(text.large_type, |frame| frame.presents, |frame, on, _| frame.presents = on)}
                    {option(text.embedded, |frame| frame.is_embedded, |frame, on, _| frame.is_embedded = on)}
                </fieldset>
                {move || is_embedded.get().then(|| copyable(lab, text.embed_code, embed_code))}
            </div>
            {move || address.get().ok().map(|address| qr_code(lab, &address))}
            <details>
                <summary>{text.restrictions}</summary>
                <p class="hint">{text.about_restrictions}</p>
                {hindrance}
                <div class="parts">{Part::NAMES.map(|(part, _)| restriction(lab, frame, part))}</div>
            </details>
        </div>
    }
    .into_any()
}

fn copyable(lab: Lab, name: &'static str, contents: Signal<String>) -> AnyView {
    let (text, input, copied) =
        (lab.text().classroom(), NodeRef::<Input>::new(), RwSignal::new(None));
    let select = move || input.get_untracked().map_or((), |input| input.select());
    // A page without https has no clipboard, and the selection then lets the user copy by hand.
    let copy = move |_| {
        select();
        let contents = contents.get_untracked();
        let writing = window()
            .is_secure_context()
            .then(|| window().navigator().clipboard().write_text(&contents));
        spawn_local(async move {
            if let Some(writing) = writing
                && JsFuture::from(writing).await.is_ok()
            {
                copied.try_set(Some(contents));
            }
        });
    };
    view! {
        <div class="copyable" role="group" aria-label=name>
            <label class="field"><span class="label">{name}</span>
                <input class="number" type="text" readonly node_ref=input prop:value=contents on:focus=move |_| select() />
            </label>
            <button class="button primary" aria-live="polite" on:click=copy>
                {move || if copied.get() == Some(contents.get()) { text.copied } else { text.copy }}
            </button>
        </div>
    }
    .into_any()
}

fn restriction(lab: Lab, frame: RwSignal<Frame>, part: Part) -> AnyView {
    let (text, control) = (lab.text().classroom(), Control("restriction", part as usize));
    let chosen = Signal::derive(move || {
        let frame = frame.read();
        if frame.hidden.contains(&part) { 2 } else { usize::from(frame.locked.contains(&part)) }
    });
    let pick = move |access: usize| {
        let Frame { locked, hidden, .. } = &mut *frame.write();
        for (list, place) in [(locked, 1), (hidden, 2)] {
            list.retain(|&other| other != part);
            list.extend((access == place).then_some(part));
        }
    };
    let (name, options) = ((text.part)(part), text.access.map(String::from).to_vec());
    let menu = menu(lab, control, name, options.into(), chosen, pick);
    view! { <div class="field"><span class="label" aria-hidden="true">{name}</span>{menu}</div> }
        .into_any()
}

fn qr_code(lab: Lab, address: &str) -> AnyView {
    let text = lab.text().classroom();
    let Ok(code) = QrCode::encode_text(address, QrCodeEcc::Low) else {
        return view! { <p class="hint">{text.too_long_for_qr}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! { <svg class="qr" role="img" aria-label=text.qr_code viewBox=format!("0 0 {side} {side}")><path d=path /></svg> }.into_any()
}
