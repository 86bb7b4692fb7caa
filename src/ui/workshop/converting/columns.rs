//! A sheet as a table, with a menu of meanings over each column.

use leptos::prelude::*;

use crate::{
    importing::{Choices, Column, Import, Meaning, Table},
    ui::flow::{For, Show, ShowLet},
    wording::{isolated, t},
};

#[component]
pub fn ColumnTable(import: Memo<Option<Import>>, choices: RwSignal<Choices>) -> impl IntoView {
    let table = Memo::new(move |_| import.read().as_ref()?.table.clone());
    let headings = move || {
        let import = import.read();
        let columns = import.iter().flat_map(|import| {
            let columns = import.table.iter().flat_map(|table| table.columns.clone());
            columns.map(|column| (column, Meaning::all(import.kind)))
        });
        columns.collect::<Vec<_>>()
    };
    let faulty = Memo::new(move |_| import.read().as_ref()?.content.as_ref().err()?.line);
    let more = move || {
        table
            .read()
            .as_ref()
            .map(|table| table.more)
            .filter(|more| *more > 0)
    };

    view! {
        <Show when=move || table.read().is_some()>
            <p class="muted">{t!("import-columns.about")}</p>
            <div class="cells" role="region" aria-label=t!("import-columns") tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col" class="line-number">
                                {t!("import-line")}
                            </th>
                            <For
                                each=headings
                                key=|(column, meanings)| (
                                    column.index,
                                    column.label.clone(),
                                    *meanings,
                                )
                                let((column, meanings))
                            >
                                <Heading column meanings table choices />
                            </For>
                        </tr>
                    </thead>
                    <tbody translate="no">
                        {move || table.get().map(|table| rows(table, faulty.get()))}
                    </tbody>
                </table>
                <ShowLet some=more let:rows>
                    <p class="muted">{t!("import-more-rows", rows)}</p>
                </ShowLet>
            </div>
        </Show>
    }
}

#[component]
fn Heading(
    column: Column,
    meanings: &'static [Meaning],
    table: Memo<Option<Table>>,
    choices: RwSignal<Choices>,
) -> impl IntoView {
    let Column { index, label, .. } = column;
    let chosen = Memo::new(move |_| {
        let table = table.read();
        Some(
            table
                .as_ref()?
                .columns
                .iter()
                .find(|it| it.index == index)?
                .meaning,
        )
    });
    let has_headings = move || {
        table
            .read()
            .as_ref()
            .is_some_and(|table| table.has_headings)
    };
    let choose = move |event| {
        let key = event_target_value(&event);
        let meaning = meanings.iter().find(|meaning| meaning.key() == key);
        choices
            .write()
            .columns
            .extend(meaning.map(|meaning| (index, *meaning)));
    };
    let option = move |meaning: &Meaning| {
        let meaning = *meaning;
        view! {
            <option value=meaning.key() prop:selected=move || chosen.get() == Some(meaning)>
                {meaning.to_string()}
            </option>
        }
    };
    let name = t!(
        "import-column",
        number = index + 1,
        label = isolated(&label)
    );

    view! {
        <th scope="col">
            <bdi translate="no">{move || has_headings().then(|| label.clone())}</bdi>
            <select aria-label=name on:change=choose>
                {meanings.iter().map(option).collect_view()}
            </select>
        </th>
    }
}

fn rows(table: Table, faulty: Option<usize>) -> impl IntoView {
    let row = |(line, cells): (usize, Vec<String>)| {
        let cells = cells.into_iter().zip(&table.columns);
        let cell = |(cell, column): (String, &Column)| {
            view! {
                <td data-meaning=column.meaning.key()>
                    <bdi>{cell}</bdi>
                </td>
            }
        };
        view! {
            <tr data-faulty=faulty == Some(line)>
                <th scope="row" class="line-number">
                    {line}
                </th>
                {cells.map(cell).collect_view()}
            </tr>
        }
    };
    table.rows.into_iter().map(row).collect_view()
}
