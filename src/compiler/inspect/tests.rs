//! The pass's chart, and pictures of a made-up memory. Real programs are held against gdb, in a browser.

use proptest::prelude::*;

use super::moment::{Aim, Fate, Row, Shape, Unfolded};
use super::*;
use crate::compiler::Source;
use crate::compiler::instrument::{Instrumented, Settings, Translation, instrument};
use crate::testing::for_all;

const SOURCE: &str = "struct node { int value; struct node *next; };
int main(void) {
    int i, a[1000];
    struct node *head = malloc(8);
    for (;;) {
        a[i - 1] = 7;
        break;
    }
    return 0;
}";

const IR: &str = r#"%struct.node = type { i32, ptr }
define hidden i32 @main() !dbg !1 {
entry:
  %i = alloca i32
  %a = alloca [1000 x i32]
  %head = alloca ptr
    #dbg_declare(ptr %i, !20, !DIExpression(), !4)
    #dbg_declare(ptr %a, !21, !DIExpression(), !4)
    #dbg_declare(ptr %head, !22, !DIExpression(), !4)
  %call = call ptr @malloc(i32 noundef 8), !dbg !4
  store ptr %call, ptr %head, !dbg !4
  br label %for.cond, !dbg !5
for.cond:
  %0 = load i32, ptr %i, !dbg !6
  %sub = sub nsw i32 %0, 1, !dbg !6
  %arrayidx = getelementptr inbounds [1000 x i32], ptr %a, i32 0, i32 %sub, !dbg !6
  store i32 7, ptr %arrayidx, !dbg !6
  br label %end, !dbg !7
end:
  br label %for.end, !dbg !8
for.end:
  ret i32 0, !dbg !9
}
declare ptr @malloc(i32 noundef)
!0 = !DIFile(filename: "./a.c")
!1 = distinct !DISubprogram(name: "main", scope: !0, file: !0, line: 2, scopeLine: 2)
!4 = !DILocation(line: 4, scope: !1)
!5 = !DILocation(line: 5, scope: !1)
!6 = !DILocation(line: 6, scope: !1)
!7 = !DILocation(line: 7, scope: !1)
!8 = !DILocation(line: 8, scope: !1)
!9 = !DILocation(line: 9, scope: !1)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 32000, elements: !12)
!12 = !{!13}
!13 = !DISubrange(count: 1000)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 32)
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !0, line: 1, size: 64, elements: !16)
!16 = !{!17, !18}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !15, baseType: !10, size: 32)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !15, baseType: !14, size: 32, offset: 32)
!20 = !DILocalVariable(name: "i", scope: !1, file: !0, line: 3, type: !10)
!21 = !DILocalVariable(name: "a", scope: !1, file: !0, line: 3, type: !11)
!22 = !DILocalVariable(name: "head", scope: !1, file: !0, line: 4, type: !14)
"#;

fn built(stepping: Option<Vec<Source>>) -> Instrumented {
    instrument(
        &[Translation { file: "a.c".into(), ir: IR.into() }],
        &Settings { stepping, ..Settings::default() },
    )
    .unwrap()
}

fn stepped() -> Instrumented {
    built(Some(vec![Source::new("a.c", SOURCE)]))
}

/// Where things lie in a [`Machine`].
const SURVEY: u32 = 64;
const FRAME: u32 = 256;
const I: u32 = 512;
const HEAD: u32 = 520;
const BLOCK_LIST: u32 = 1024;
const A: u32 = 2048;
/// Each takes 64 bytes, with its header.
const NODES: u32 = 8192;
const NODE_COUNT: u32 = 100;

/// `main`, paused at its last stop. No node is allocated yet, and `a` is unset.
struct Machine {
    memory: Vec<u8>,
    built: Instrumented,
}

impl Machine {
    fn new() -> Self {
        let mut machine = Self { memory: vec![0; (NODES + 64 * NODE_COUNT) as usize], built: stepped() };
        let stop = machine.built.chart.as_ref().unwrap().stops.len() as u32 - 1;
        machine.put(SURVEY, &[1, 0, 0, 0, 1, FRAME]);
        machine.put(FRAME, &[0, 0, 0, 0, stop, 0, 0, I, I + 4, A, 0, HEAD, HEAD + 4]);
        machine.put(A, &[0xFEFE_FEFE; 1000]);
        machine
    }

    fn put(&mut self, address: u32, words: &[u32]) {
        let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
        self.memory[address as usize..][..bytes.len()].copy_from_slice(&bytes);
    }

    /// Node N holds N. `head` points to the first, and each to the one that `links` gives.
    fn link(&mut self, links: &[Option<u32>], freed: Option<u32>) {
        let start = |node: u32| NODES + 64 * node + 32;
        let site = (1..100).find(|site| self.built.sites.allocates(*site)).unwrap();
        let mut live = Vec::new();
        for (node, next) in (0..).zip(links) {
            let state = if freed == Some(node) { 0x101 } else { 1 };
            self.put(
                start(node) - 32,
                &[start(node), 8, 0, 0, site, site, 64, state, node, next.map_or(0, start)],
            );
            live.extend((freed != Some(node)).then_some(start(node) - 32));
        }
        self.put(HEAD, &[start(0)]);
        self.put(BLOCK_LIST, &[vec![live.len() as u32], live].concat());
    }

    fn draw(&self, unfolded: &Unfolded) -> Moment {
        let (chart, process) = (self.built.chart.as_ref().unwrap(), Process::new(self).unwrap());
        draw(chart, &self.built.sites, &process, Footprint::default(), unfolded)
    }

    fn row(&self, unfolded: &Unfolded) -> Row {
        let Shape::Row(row) = self.draw(unfolded).frames.remove(0).variables.remove(1).value.shape else {
            panic!()
        };
        row
    }

    /// The numbers in each cluster, with what has become of each block.
    fn lists(&self) -> Vec<Vec<(u32, Fate)>> {
        let node = |block: &moment::Block| ((block.value.span.address - NODES) / 64, block.fate);
        self.draw(&Unfolded::default())
            .heap
            .iter()
            .map(|cluster| cluster.0.iter().map(node).collect())
            .collect()
    }
}

impl Probe for Machine {
    fn peek(&self, address: u32, length: u32) -> Vec<u8> {
        self.memory.iter().skip(address as usize).take(length as usize).copied().collect()
    }

    fn ask(&self, name: &str, address: u32) -> u32 {
        match name {
            "survey" => SURVEY,
            "blocks" => BLOCK_LIST,
            _ if (NODES..self.memory.len() as u32).contains(&address) => address / 64 * 64,
            _ => 0,
        }
    }
}

#[test]
fn stops_are_at_lines_with_code_or_a_jump_and_at_the_closing_brace() {
    let chart = stepped().chart.unwrap();
    let mut lines = Vec::from_iter(chart.stops[1..].iter().map(|stop| chart.place(stop.line).unwrap().1));
    lines.dedup();
    assert_eq!(lines, [4, 5, 6, 7, 9, 10]);
    assert_eq!(Vec::from_iter(&chart.routines[0].subscripts), ["a[i-1]"]);
    assert!(built(None).chart.is_none() && !built(None).modules[0].contains("step"));
}

#[test]
fn a_flag_says_whether_a_scalar_is_set() {
    let mut machine = Machine::new();
    let shown =
        |machine: &Machine| machine.draw(&Unfolded::default()).values()[0].cell().unwrap().data.clone();
    machine.put(I, &[0xFEFE_FEFE, 0]);
    assert_eq!(shown(&machine), "-16843010");
    machine.put(I, &[5, u32::MAX]);
    assert_eq!(shown(&machine), "?");
}

#[test]
fn a_long_array_shows_what_is_in_use_what_is_indexed_and_what_is_asked_for() {
    let mut machine = Machine::new();
    let indexes = |row: &Row| Vec::from_iter(row.items.iter().map(|(index, _)| *index));
    machine.put(A, &[0; 20]);
    machine.put(I, &[501]);
    let row = machine.row(&Unfolded::default());
    assert_eq!(indexes(&row), Vec::from_iter((0..=20).chain(498..=502).chain([999])));
    assert_eq!(
        (row.items[20].1.cell().unwrap().data.as_str(), row.cursors),
        ("?", vec![(500, "i-1".into())])
    );

    machine.put(I, &[0]);
    let row = machine
        .row(&Unfolded { rows: vec![(moment::Span { address: A, size: 4000 }, 21)], ..Unfolded::default() });
    assert_eq!(
        (indexes(&row), row.cursors),
        (Vec::from_iter((0..121).chain([999])), vec![(-1, "i-1".into())])
    );
}

#[test]
fn blocks_stand_in_the_order_of_their_links() {
    let (mut machine, live) = (Machine::new(), |node| (node, Fate::Live));
    machine.link(&[Some(2), Some(0), Some(1)], None);
    assert_eq!(machine.lists(), [[0, 2, 1].map(live)]);
    assert!(
        machine.draw(&Unfolded::default()).values().iter().any(|value| value.name == "head->next->value")
    );

    machine.link(&[Some(1), Some(3), None, Some(2)], Some(1));
    assert_eq!(machine.lists(), [[live(0), (1, Fate::Freed(4))], [(3, Fate::Lost), (2, Fate::Lost)]]);
    let moment = machine.draw(&Unfolded::default());
    let next = moment.values().into_iter().find(|value| value.name == "head->next").unwrap();
    assert!(matches!(next.cell().unwrap().aim, Some(Aim::Freed(_))));
}

#[test]
fn the_rest_of_a_long_list_is_folded_and_never_called_lost() {
    let mut machine = Machine::new();
    machine.link(&Vec::from_iter((1..NODE_COUNT).map(Some).chain([None])), None);
    assert_eq!(machine.lists(), [Vec::from_iter((0..40).map(|node| (node, Fate::Live)))]);
    let whole = machine.draw(&Unfolded { blocks: 2, ..Unfolded::default() });
    assert_eq!((whole.heap[0].0.len(), whole.has_more_blocks), (100, false));
}

#[test]
fn spoilt_memory_is_still_drawn() {
    let place = prop_oneof![FRAME / 4..FRAME / 4 + 13, I / 4..I / 4 + 4, NODES / 4..NODES / 4 + 64];
    let word = prop_oneof![any::<u32>(), NODES..NODES + 256, 0..4_u32, Just(u32::MAX)];
    for_all(300, prop::collection::vec((place, word), 1..12), |damage| {
        let mut machine = Machine::new();
        machine.link(&[Some(1), Some(2), Some(3), None], None);
        damage.into_iter().for_each(|(place, word)| machine.put(4 * place, &[word]));
        assert!(machine.draw(&Unfolded::default()).values().len() < 3 * drawing::MANY_VALUES as usize);
    });
}

#[test]
fn reals_and_text_are_written_as_in_c() {
    let reals = [(0.1_f32.to_bits().into(), 4), (2.0_f64.to_bits().into(), 8), (0xC000_4000 << 96, 16)];
    assert_eq!(reals.map(|(bits, size)| cells::real(bits, size)), ["0.1", "2.0", "-2.5"]);
    assert_eq!(cells::quoted("\"中\\\n\x01".as_bytes(), false), r#""\"中\\\n\x01""#);
}
