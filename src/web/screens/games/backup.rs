//! Saving and restoring the backup file, and the damage that it can repair.

use crate::app::screens::games::{Action, Restoring};
use crate::text::t;
use crate::web::components::{Button, Symbol};
use crate::web::context::use_dispatch;
use crate::web::platform::files;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BackupPanelProps {
    pub restoring: Restoring,
}

#[function_component]
pub fn BackupPanel(props: &BackupPanelProps) -> Html {
    let dispatch = use_dispatch();
    let onchange = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            if let Some(file) = files::take_chosen(&event.target_unchecked_into()) {
                let dispatch = dispatch.clone();
                spawn_local(async move {
                    let text = files::read(&file).await;
                    dispatch.send(text.map_or(Action::FileUnreadable, Action::Restore));
                });
            }
        }
    };
    let percent = match props.restoring {
        Restoring::Percent(percent) => Some(percent),
        Restoring::No | Restoring::Ended(_) => None,
    };
    html! {
        <div>
            <div class="row backup">
                <Button label={t!("games-save-backup")} onclick={dispatch.on(Action::SaveBackup)} />
                <label class="button chooser">
                    { t!("games-restore-backup") }
                    <input type="file" disabled={percent.is_some()} {onchange} />
                </label>
            </div>
            if let Some(percent) = percent {
                <label class="restoring note">
                    { t!("restore-running") }
                    <progress max="100" value={percent.to_string()} />
                </label>
            }
            // It is always there, or a screen reader would miss what comes into it.
            <div aria-live="polite">
                if let Restoring::Ended(report) = &props.restoring {
                    <div class="restore-report">
                        <div>
                            for sentence in report {
                                <p>{ sentence }</p>
                            }
                        </div>
                        <Button
                            class="quiet"
                            label={t!("notice-dismiss")}
                            icon={Symbol::Close}
                            onclick={dispatch.on(Action::DismissReport)}
                        />
                    </div>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DamagePanelProps {
    /// What cannot be read, a sentence for each kind.
    pub damage: Vec<String>,
}

#[function_component]
pub fn DamagePanel(props: &DamagePanelProps) -> Html {
    let onclick = use_dispatch().on(Action::DiscardDamaged);
    html! {
        <div class="damage">
            for sentence in &props.damage {
                <p class="fault">{ sentence }</p>
            }
            <p>{ t!("games-damage-remedy") }</p>
            <Button class="plain flush" label={t!("games-discard-damage")} popup=true {onclick} />
        </div>
    }
}
