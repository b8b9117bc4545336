//! The page's components and its ties to the browser.
