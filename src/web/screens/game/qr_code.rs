use crate::text::t;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The light modules that a scanner needs on every side.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct InvitationCodeProps {
    pub link: AttrValue,
}

/// An invitation as a QR code: dark on light in either theme, as scanners expect.
#[function_component]
pub fn InvitationCode(props: &InvitationCodeProps) -> Html {
    let Ok(code) = QrCode::encode_text(&props.link, QrCodeEcc::Low) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr"
            viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}
            role="img"
            aria-label={t!("invitation-code")}
        >
            <path d={path} />
        </svg>
    }
}
