use crate::app::screens::analyse::{Action, ExplorerRow, ExplorerView, Results};
use crate::rules::Player;
use crate::text::{paragraph, t};
use crate::web::components::ChancesBar;
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExplorerProps {
    pub view: ExplorerView,
}

/// The book's moves with their chances, beside the person's own results.
#[function_component]
pub fn Explorer(props: &ExplorerProps) -> Html {
    let view = &props.view;
    let Results {
        wins,
        draws,
        losses,
    } = view.results;
    let results = match view.results.games() {
        0 => t!("explorer-no-games"),
        games => t!("explorer-results", games, wins, draws, losses),
    };
    let has_book = view.rows.iter().any(|row| row.book.is_some());
    html! {
        <section class="explorer" tabindex="0" aria-label={t!("explorer-title")}>
            if !view.rows.is_empty() {
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ t!("explorer-move") }</th>
                            if has_book {
                                <th scope="col">{ t!("explorer-score", player = view.player) }</th>
                                <th scope="col" class="shares">{ t!("explorer-chances") }</th>
                            }
                            <th scope="col">{ t!("explorer-yours") }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for &row in &view.rows {
                            <Row key={row.cell.index()} {row} player={view.player} />
                        }
                    </tbody>
                </table>
            }
            <p class="note">{ paragraph([view.note.clone().unwrap_or_default(), results]) }</p>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: ExplorerRow,
    player: Player,
}

#[function_component]
fn Row(props: &RowProps) -> Html {
    let ExplorerRow {
        cell,
        book,
        results,
    } = props.row;
    let onclick = use_dispatch().on(Action::Play(cell));
    let Results {
        wins,
        draws,
        losses,
    } = results;
    html! {
        <tr>
            <th scope="row">
                <button
                    type="button"
                    class={classes!("choice", props.player.name())}
                    aria-label={t!("explorer-play", written = cell.to_string())}
                    {onclick}
                >
                    { cell.to_string() }
                </button>
            </th>
            if let Some(hint) = book {
                <td>{ hint.verdict.to_string() }</td>
                <td><ChancesBar chances={hint.chances} player={props.player} /></td>
            }
            <td>
                if results.games() > 0 {
                    <span aria-hidden="true">{ t!("explorer-tally", wins, draws, losses) }</span>
                    <span class="unseen">{ t!("explorer-tally-spoken", wins, draws, losses) }</span>
                }
            </td>
        </tr>
    }
}
