//! The part of a link before its keys.

use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub enum Route {
    #[default]
    Catalogue,
    /// Only the catalogue can tell whether there is such a page.
    Page { slug: String, tab: Tab },
    /// What follows the slug is no tab of any page. It is kept, so that the address stays as it was typed.
    NotFound { slug: String, rest: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// The page itself, with or without its lesson.
    Main,
    Check,
    Mark,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Main, Self::Check, Self::Mark];

    fn name(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Check => "check",
            Self::Mark => "mark",
        }
    }
}

impl Route {
    pub fn parse(path: &str) -> Self {
        let path = path.trim_matches('/');
        let (slug, rest) = path.split_once('/').unwrap_or((path, ""));
        match Tab::ALL.into_iter().find(|tab| tab.name() == rest) {
            _ if slug.is_empty() => Self::Catalogue,
            Some(tab) => Self::Page { slug: slug.into(), tab },
            None => Self::NotFound { slug: slug.into(), rest: rest.into() },
        }
    }

    pub fn slug(&self) -> Option<&str> {
        match self {
            Self::Catalogue => None,
            Self::Page { slug, .. } | Self::NotFound { slug, .. } => Some(slug),
        }
    }

    pub fn tab(&self) -> Option<Tab> {
        if let Self::Page { tab, .. } = self { Some(*tab) } else { None }
    }

    /// Another tab of the same page.
    pub fn on(&self, tab: Tab) -> Self {
        self.slug().map_or(Self::Catalogue, |slug| Self::Page { slug: slug.into(), tab })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (slug, rest) = match self {
            Self::Catalogue => ("", ""),
            Self::Page { slug, tab } => (slug.as_str(), tab.name()),
            Self::NotFound { slug, rest } => (slug.as_str(), rest.as_str()),
        };
        formatter.write_str(&["/", slug, if rest.is_empty() { "" } else { "/" }, rest].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;

    #[test]
    fn reads_each_kind() {
        assert_eq!([Route::parse(""), Route::parse("//")], [Route::Catalogue, Route::Catalogue]);
        assert_eq!(Route::parse("/a/"), Route::Page { slug: "a".into(), tab: Tab::Main });
        assert_eq!(Route::parse("a/check"), Route::Page { slug: "a".into(), tab: Tab::Check });
        assert_eq!(Route::parse("/a/check/b"), Route::NotFound { slug: "a".into(), rest: "check/b".into() });
    }

    #[test]
    fn is_read_as_it_is_written() {
        for_all(300, "(/|a|check){0,6}", |path| {
            let route = Route::parse(&path);
            assert_eq!(route.to_string(), format!("/{}", path.trim_matches('/')));
            assert_eq!(Route::parse(&route.to_string()), route);
        });
    }
}
