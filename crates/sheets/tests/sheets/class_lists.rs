//! Class lists, as teachers keep them.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use treadlight_sheets::class_list::{self, ClassList, ListError};
use treadlight_sheets::limits::Reach;

use crate::message;

fn read_list(list: &[u8], column: Option<&str>) -> Result<ClassList, ListError> {
    class_list::read(list, column, Reach::Command)
}

fn names(list: impl AsRef<[u8]>, column: Option<&str>) -> Result<String, String> {
    let list = read_list(list.as_ref(), column).map_err(message)?;
    Ok(Vec::from_iter(list.names.into_iter().map(|entry| entry.name)).join("|"))
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/sheets/lists/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

#[test]
fn a_register_with_a_title_and_a_header_gives_its_names_and_their_rows() {
    let entries = read_list(include_bytes!("class-list.csv"), None)
        .unwrap()
        .names;
    let found = Vec::from_iter(entries.iter().map(|entry| (entry.row, &*entry.name)));
    let expected = [
        "Mia",
        "Christopher",
        "김민준",
        "Nguyễn",
        "Emma Rose",
        "D'Arcy-Lee",
    ];
    assert_eq!(found, Vec::from_iter((4..).zip(expected)));
}

#[test]
fn every_usual_form_gives_the_same_names() {
    for list in [
        "Mia\nEmma Rose\n김민준\n",
        "\u{feff}Mia\r\n\r\n  Emma   Rose \r\n김민준",
        "Mia, Emma Rose, 김민준",
        "1. Mia\n2) Emma Rose\n(3) 김민준",
        "Class 3\n• Mia\n• Emma Rose\n• 김민준",
        "Red table\nMia\nEmma Rose\n\nBlue group\n김민준",
        "No\tName\tGroup\n1\tMia\tred\n2\tEmma Rose\tred\n3\t김민준\tblue\n",
        "3학년 2반,,\n\n번호,이름,성별\n1,Mia,여\n2,\"Emma Rose\",여\n3,김민준,남\n합계,3,\n",
        "sep=;\nSurname;First name\nPark;Mia\nLee;Emma Rose\nKim;김민준",
        "1,Mia,red\n2,Emma Rose,red\n3,\u{1100}\u{1175}\u{11b7}민준,red",
    ] {
        assert_eq!(
            names(list, None).as_deref(),
            Ok("Mia|Emma Rose|김민준"),
            "{list:?}"
        );
    }
    let utf16 = Vec::from_iter(
        "\u{feff}Mia\r\n김민준"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert_eq!(names(utf16, None).as_deref(), Ok("Mia|김민준"));
}

#[test]
fn an_unclear_column_is_reported_and_can_be_named() {
    let list = "Mia,Park\nLeo,Evans\nAva,Jones\n";
    for column in [None, Some("9")] {
        assert!(
            names(list, column)
                .unwrap_err()
                .contains("1 (Mia), 2 (Park)")
        );
    }
    assert_eq!(names(list, Some("1")).as_deref(), Ok("Mia|Leo|Ava"));
    assert_eq!(
        names(list, Some("1+2")).as_deref(),
        Ok("Mia Park|Leo Evans|Ava Jones")
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_row_or_its_limit() {
    let wide = "a,".repeat(100_000) + &"\nMia".repeat(10_000);
    for (list, says) in [
        (&b"Mia\nZo\xeb\n"[..], "Row 2 is not Unicode"),
        (b"\xb1\xe8\xb9\xce\xc1\xd8\n", "Row 1 is not Unicode"),
        (b"PK\x03\x04\x14\0\0\0", "CSV UTF-8"),
        (b" \n\n", "no names"),
        (b"Name,Group\nMia,red\n\"Leo,blue\nAva,red", "Row 3 opens"),
        (b"<html><table><tr><td>Mia</td></tr></table>", ".xlsx"),
        ("Mia\n".repeat(501).as_bytes(), "the limit is 500"),
        (wide.as_bytes(), "columns"),
    ] {
        let refusal = names(list, None).unwrap_err();
        assert!(refusal.contains(says), "{refusal}");
    }
}

#[test]
fn exports_and_workbooks_give_their_children_and_account_for_every_other_row() {
    for (name, children, left_out) in [
        ("french-header.csv", "Maëlle|Tiago|Solène", &[1][..]),
        ("title-row.csv", "ROUX Maëlle|BLANC Tiago", &[2]),
        ("gradebook.csv", "Isla Wren|Omar Finch", &[1, 2, 5]),
        ("date-and-points.csv", "Isla|Omar", &[1, 2, 3]),
        ("surname-first.csv", "Lotte|Fiete|Ronja", &[1]),
        ("vietnamese-header.csv", "Phạm Minh Khoa|Võ Thu Hà", &[1]),
        ("register.xlsx", "Mia B|김민준|Mia P", &[1, 3, 8]),
        ("register.xls", "Mia B|김민준|Mia P", &[1, 3, 8]),
        ("register.ods", "Mia B|김민준|Mia P", &[1, 3, 8]),
    ] {
        assert_eq!(names(file(name), None).as_deref(), Ok(children), "{name}");
        let rows = read_list(&file(name), None).unwrap().left_out;
        assert_eq!(
            Vec::from_iter(rows.iter().map(|it| it.row)),
            left_out,
            "{name}"
        );
    }
}

#[test]
fn headers_and_footers_get_no_sheet_and_no_child_is_taken_for_one() {
    let mut wrong = Vec::new();
    for case in include_str!("lists/layouts.txt").split("\n=\n").skip(1) {
        let (list, expected) = case.trim_end().rsplit_once("\n→ ").unwrap();
        let found = match names(list, None) {
            Err(refusal) if refusal.contains("unclear which column") => "asks".into(),
            found => found.unwrap_or_else(|refusal| refusal),
        };
        if found != expected {
            wrong.push(format!("{case}\nbut: {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_chosen_column_keeps_children_whose_surnames_are_headers() {
    let list = file("no-header.tsv");
    assert!(
        names(&list, None)
            .unwrap_err()
            .contains("3+2 (Oliver Abbot)")
    );
    assert_eq!(
        names(&list, Some("3")).unwrap(),
        "Oliver|Mia B|Emma|Noah|Mia P|Ivy"
    );
    assert_eq!(
        names(file("role-column.csv"), Some("1")).unwrap(),
        "Isla|Omar|June"
    );
    assert_eq!(
        names("Name\nPark, Mia\n1. Total", Some("lines")).unwrap(),
        "Name|Park, Mia|1. Total"
    );
}

#[test]
fn a_workbook_of_two_classes_asks_which() {
    let list = file("two-classes.xlsx");
    assert!(
        names(&list, None)
            .unwrap_err()
            .contains("1:1 (Oak: Name), 2:1 (Elm: Name)")
    );
    for column in ["2:1", "Elm:", "Elm:name"] {
        assert_eq!(names(&list, Some(column)).unwrap(), "Ava|Zoe");
    }
    assert_eq!(read_list(&list, Some("2:")).unwrap().other_sheets, ["Oak"]);
}

/// That workbook with some text in its parts replaced.
fn altered(name: &str, from: &str, to: &str) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(file(name))).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let part = old.by_index(index).unwrap();
        new.start_file(
            part.name().unwrap(),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        let text = std::io::read_to_string(part).unwrap();
        new.write_all(text.replacen(from, to, 1).as_bytes())
            .unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_that_would_unpack_to_a_vast_one_is_refused() {
    let repeated = |rows: usize, columns: usize, text: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        );
        altered("register.ods", "</table:table>", &row)
    };
    for list in [
        altered(
            "register.xlsx",
            "<sheetData>",
            &format!("{}<sheetData>", " ".repeat(11_000_000)),
        ),
        repeated(9000, 9000, "a"),
        repeated(100, 100, r#"<text:s text:c="30000"/>"#),
        file("far-apart.xls"),
        file("shared-text.xls"),
    ] {
        assert!(
            names(list, None)
                .unwrap_err()
                .contains("10 MB, 500,000 cells")
        );
    }
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let list = read_list(&altered("register.xlsx", "</sheetData>", corner), None).unwrap();
    assert_eq!(
        (list.names.len(), list.left_out.last().unwrap().row),
        (3, 1_048_576)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_row_is_a_name_or_is_said_to_be_left_out(
        rows in prop::collection::vec("(Mia|Leo|Name|Last|Total|Class 3|7)(,(Mia|Park|Student|First|7|)){0,3}", 1..8),
    ) {
        if let Ok(list) = read_list(rows.join("\n").as_bytes(), None) {
            let mut told = Vec::from_iter(list.names.iter().map(|it| it.row));
            told.sort_unstable();
            told.dedup();
            told.extend(list.left_out.iter().map(|it| it.row));
            told.sort_unstable();
            prop_assert_eq!(told, Vec::from_iter(1..=rows.len()));
        }
    }

    #[test]
    fn a_damaged_workbook_is_read_or_refused_as_one(at in 8..3000usize, byte: u8) {
        let mut list = file("register.xls");
        list[at] = byte;
        if let Err(refusal) = names(list, Some("all")) {
            prop_assert!(["spreadsheet", "workbook", "no names"].iter().any(|it| refusal.contains(it)), "{refusal}");
        }
    }
}

#[test]
fn a_child_whose_name_cannot_be_drawn_gets_a_plain_maze_and_the_teacher_is_told() {
    let list = format!("Mia\nሰላም\nليلى\n{}", "Wolfe ".repeat(8));
    let plan = crate::try_plan("", Some(&list)).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|it| plan.mask(it).is_some()),
        [true, false, true, false]
    );
    let notices = Vec::from_iter(plan.notices().iter().map(|it| it.text(&crate::English)));
    assert_eq!(notices.len(), 2, "{notices:?}");
    assert!(notices[0].contains("Row 2") && notices[0].contains("by hand"));
    assert!(notices[1].contains("Row 4") && notices[1].contains("plain maze"));
    let (document, mazes) = (plan.document().unwrap(), crate::mazes(&plan));
    document
        .write_pdf(&mazes, std::io::sink(), |_, _| ())
        .unwrap();
}
