//! The tree of moves, and the sheet that changes the move on show.

use crate::app::{
    self,
    analyse::{Action, AnalyseView, MoveEntry},
    common::{Sheet, words},
};
use crate::game::Mark;
use crate::rules::Cell;
use crate::web::{
    browser::dom,
    parts::{
        Button, Html, On, choices, element, fragment, icons, move_button, numbered, tag, text,
    },
    ui::Ui,
};

fn entries(ui: &Ui, list: &[MoveEntry], marked: &[Cell]) -> Vec<Html> {
    let entry = |entry: &MoveEntry| match entry {
        MoveEntry::Move(it) => {
            let show = ui.on(Action::Show(it.path.clone()));
            let is_shown = it.path == marked;
            let button = move_button(
                it.path.len(),
                it.cell,
                it.player,
                it.mistake,
                it.mark,
                is_shown,
                show,
            );
            let comment = (it.comment.as_ref()).map(|it| text("span", "comment", it));
            fragment(vec![button, comment.unwrap_or_default()])
        }
        MoveEntry::Variation(list) => (tag("div", "variation").set("role", "group"))
            .set("aria-label", "Variation")
            .with(entries(ui, list, marked)),
    };
    numbered(list.iter().map(entry).collect())
}

pub fn strip(ui: &Ui, view: &AnalyseView) -> Html {
    let moves = match view.moves.is_empty() {
        true => text(
            "p",
            "note",
            &format!("{}: no moves yet", words::title(view.variant)),
        ),
        false => element("div", "moves", entries(ui, &view.moves, &view.marked)),
    };
    let more = Button::new(
        "Edit this move",
        ui.on(app::Action::Sheet(Some(Sheet::Move))),
    );
    let more = more
        .icon(icons::MORE)
        .class("quiet")
        .enabled(view.marked == view.cursor);
    element("div", "tree", vec![moves, more.view()])
}

/// Scrolls the list alone, and only when the move on show has changed.
pub fn keep_move_in_view() -> Option<()> {
    let (list, shown) = (
        dom::find(".tree .moves")?,
        dom::find(".move[aria-current]")?,
    );
    let (left, top) = (shown.offset_left(), shown.offset_top());
    let place = format!("{left} {top}");
    if list.get_attribute("data-shown").as_ref() != Some(&place) {
        list.set_attribute("data-shown", &place).ok();
        list.set_scroll_left(left - (list.client_width() - shown.offset_width()) / 2);
        list.set_scroll_top(top - list.client_height() / 2);
    }
    Some(())
}

pub fn sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let view = ui.app.analyse.view(&ui.app.context);
    let comment = ui.on_some(Box::new(|_| {
        Some(Action::Comment(dom::value("#comment")?).into())
    }));
    let comment = tag("textarea", "")
        .set("id", "comment")
        .set("rows", "3")
        .set("aria-label", "Comment")
        .set("placeholder", "Comment")
        .value(&view.comment)
        .on(On::oninput, comment);
    let fault = view.is_comment_too_long.then(|| {
        let words = "The study has no room for so long a comment. The last that fitted is kept.";
        tag("p", "fault").set("role", "alert").text(words)
    });
    let mut body = vec![
        comment.empty(),
        element("div", "", fault.into_iter().collect()),
    ];
    if view.cursor.is_empty() {
        return ("The start", body);
    }
    let choice = |mark: Option<Mark>| {
        (
            mark.map_or("None", Mark::symbol),
            view.mark == mark,
            ui.on(Action::Mark(mark)),
        )
    };
    let mut marks = vec![choice(None)];
    marks.extend(Mark::ALL.map(|it| choice(Some(it))));
    let promote = Button::new("Make this the main line", ui.on(Action::Promote));
    body.extend([
        choices("Mark", &marks),
        promote.enabled(!view.is_on_main_line).view(),
        Button::new("Delete from this move on", ui.on(Action::Delete)).view(),
    ]);
    ("This move", body)
}
