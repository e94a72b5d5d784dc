//! Class lists, as teachers keep them.

use treadlight_sheets::class_list::{self, Entry, ListError};
use treadlight_sheets::limits::Reach;

use crate::message;

fn read_list(list: &[u8], column: Option<&str>) -> Result<Vec<Entry>, ListError> {
    class_list::read(list, column, Reach::Command)
}

fn names(list: impl AsRef<[u8]>, column: Option<&str>) -> Result<String, String> {
    let entries = read_list(list.as_ref(), column).map_err(message)?;
    Ok(Vec::from_iter(entries.into_iter().map(|entry| entry.name)).join("|"))
}

#[test]
fn a_register_with_a_title_and_a_header_gives_its_names_and_their_rows() {
    let entries = read_list(include_bytes!("class-list.csv"), None).unwrap();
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
        (b"No,Name,Group\n1,Mia,red\n2,,blue\n", "Row 3 has no name"),
        ("Mia\n".repeat(501).as_bytes(), "the limit is 500"),
        (wide.as_bytes(), "columns"),
    ] {
        let refusal = names(list, None).unwrap_err();
        assert!(refusal.contains(says), "{refusal}");
    }
}
