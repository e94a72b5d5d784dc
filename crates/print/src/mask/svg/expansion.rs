//! Bounds an SVG as its parser will expand it. A short file can repeat a long path a million times,
//! by entities, `use`, markers and clips, or hold every style rule against every element.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

use crate::Error;

/// In bytes of attributes.
const MAX_EXPANDED: u64 = 8 << 20;
/// An element takes as long to parse as this many bytes of a path.
const ELEMENT: u64 = 60;
/// Comparisons of a style rule, and bytes of its declarations, that take as long as one such byte.
const RULE_BYTES_A_BYTE: u64 = 40;
/// The shortest text of a corner of a path, on which a marker may stand.
const CORNER: u64 = 2;
/// Bytes of an embedded image that take as long as one such byte, and what a character takes.
const IMAGE_BYTES_A_BYTE: u64 = 4;
const CHARACTER: u64 = 1000;
const MAX_DEPTH: u32 = 256;
const TOO_LARGE: Error = Error::SvgTooComplex {
    limit: "8 MiB of shapes, with every repetition counted",
};

/// Takes each use of an entity to be as long as the longest, and allows none within another.
pub(super) fn check_entities(text: &str) -> Result<(), Error> {
    let values = text.split("<!ENTITY").skip(1).filter_map(|rest| {
        let (before, value) = rest.split_once(['"', '\''])?;
        value.split(&rest[before.len()..=before.len()]).next()
    });
    let (mut longest, mut count) = (0, 0);
    for value in values {
        if value.contains('&') {
            return Err(Error::SvgTooComplex {
                limit: "no entity within another",
            });
        }
        (longest, count) = (longest.max(value.len() as u64), count + 1);
    }
    // The parser looks for each among all of them.
    let uses = text.matches('&').count() as u64;
    (uses * (longest + count) <= MAX_EXPANDED)
        .then_some(())
        .ok_or(TOO_LARGE)
}

pub(super) fn check(xml: &Document) -> Result<(), Error> {
    let sheets = xml.descendants().filter(|node| node.has_tag_name("style"));
    let sheets = String::from_iter(sheets.filter_map(|node| node.text()));
    let mut expansion = Expansion {
        by_id: (xml.descendants())
            .filter_map(|node| Some((node.attribute("id")?, node)))
            .collect(),
        known: HashMap::new(),
        element: ELEMENT + sheets.len() as u64 / RULE_BYTES_A_BYTE,
        marker: 0,
    };
    // Markers are inherited and set by rules, so any shape may have the largest at every corner.
    let markers = xml.descendants().filter(|node| node.has_tag_name("marker"));
    let largest = markers
        .map(|node| expansion.size(node, 0))
        .try_fold(0, |most, size| Some(size?.max(most)));
    expansion.marker = largest.ok_or(TOO_LARGE)?;
    expansion.known.clear();
    let may_mark_middles = |text: &str| {
        ["marker-mid", "marker:", "marker="]
            .iter()
            .any(|it| text.contains(it))
    };
    if !may_mark_middles(xml.input_text()) {
        expansion.element += 2 * std::mem::take(&mut expansion.marker);
    }
    expansion
        .size(xml.root_element(), 0)
        .map(drop)
        .ok_or(TOO_LARGE)
}

/// Without the indentation of the file.
fn characters(node: Node) -> u64 {
    let texts = node
        .descendants()
        .filter(Node::is_text)
        .filter_map(|part| part.text());
    texts
        .map(|text| text.trim().chars().count() as u64 + 1)
        .sum()
}

struct Expansion<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    known: HashMap<NodeId, u64>,
    /// What each element costs.
    element: u64,
    /// What each corner of a path costs.
    marker: u64,
}

impl<'a, 'input> Expansion<'a, 'input> {
    /// `None` if it is past the limit.
    fn size(&mut self, node: Node<'a, 'input>, depth: u32) -> Option<u64> {
        if let Some(&size) = self.known.get(&node.id()) {
            return Some(size);
        }
        (depth < MAX_DEPTH).then_some(())?;
        // The parser ignores a reference to an element from within itself.
        self.known.insert(node.id(), 0);
        let (mut size, mut parts) = (self.element, Vec::from_iter(node.children()));
        for attribute in node.attributes() {
            let (value, length) = (attribute.value(), attribute.value().len() as u64);
            size += match attribute.name() {
                "d" | "points" => length + length / CORNER * self.marker,
                "href" => length / IMAGE_BYTES_A_BYTE,
                _ => length,
            };
            let ids = value
                .split('#')
                .skip(1)
                .filter_map(|rest| rest.split([')', '"', '\'']).next());
            parts.extend(ids.filter_map(|id| self.by_id.get(id.trim())));
        }
        let name = node.tag_name().name();
        size += CHARACTER * if name == "text" { characters(node) } else { 0 };
        // Each character is placed by a walk along the path.
        let times = 1 + if name == "textPath" {
            characters(node)
        } else {
            0
        };
        for part in parts.into_iter().filter(Node::is_element) {
            let quoted = CHARACTER * if name == "tref" { characters(part) } else { 0 };
            size = (size + quoted + times * self.size(part, depth + 1)?).min(MAX_EXPANDED + 1);
        }
        self.known.insert(node.id(), size);
        (size <= MAX_EXPANDED).then_some(size)
    }
}
