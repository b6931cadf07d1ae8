use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Back,
    Caution,
    Close,
    Copy,
    Die,
    Download,
    First,
    Folder,
    Last,
    More,
    Next,
    Outward,
    Pause,
    Play,
    Plus,
    Present,
    Print,
    Redo,
    Share,
    Theme,
    Tick,
    Undo,
    Upload,
}

/// A line drawing that goes beside a label, or inside a button that has an `aria-label`.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Caution => "M12 4l9 16H3zM12 10v4M12 17v.1",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Die => "M7 4h10l3 3v10l-3 3H7l-3-3V7zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1",
        Icon::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
        Icon::First => "M6 5v14M18 5l-7 7 7 7",
        Icon::Folder => "M3 6h6l2 2h10v11H3z",
        Icon::Last => "M18 5v14M6 5l7 7-7 7",
        Icon::More => "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
        Icon::Next => "M9 5l7 7-7 7",
        Icon::Outward => "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
        Icon::Pause => "M8 5v14M16 5v14",
        Icon::Play => "M7 5l12 7-12 7z",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Present => "M3 4h18v12H3zM12 16v4M8 20h8",
        Icon::Print => "M6 3h9l4 4v14H6zM9.5 12h6M9.5 16h6",
        Icon::Redo => "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
        Icon::Share => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M19 19h1v1h-1z",
        Icon::Theme => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8l4-3.5M12 13l7-6M12 18l8.5-7",
        Icon::Tick => "M5 13l5 5 9-12",
        Icon::Undo => "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
        Icon::Upload => "M12 16V5M7 9l5-5 5 5M5 20h14",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
