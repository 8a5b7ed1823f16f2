package fliptrace.worksheet;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Packs worksheets for {@code templates/js/worksheet.js}, which describes the tree. */
public final class WorksheetData {
  private WorksheetData() {}

  public static Map<String, Object> of(List<Worksheet> worksheets) {
    List<Object> sheets = new ArrayList<>();
    List<Object> keys = new ArrayList<>();
    for (Worksheet worksheet : worksheets) {
      worksheet.sheet().forEach(side -> sheets.add(page(side)));
      worksheet.key().forEach(side -> keys.add(page(side)));
    }
    return object("sheet", sheets, "key", keys);
  }

  private static Object page(PaperPage page) {
    List<Object> paragraphs = new ArrayList<>();
    page.paragraphs().forEach(paragraph -> paragraphs.add(plain(paragraph)));
    List<Object> grids = new ArrayList<>();
    page.grids().forEach(grid -> grids.add(grid(grid, page.cellSize())));
    return object(
        "number", page.number(),
        "board", page.board(),
        "title", plain(page.title()),
        "subtitle", plain(page.subtitle()),
        "paragraphs", paragraphs,
        "cellSize", page.cellSize(),
        "grids", grids);
  }

  private static Object grid(PaperGrid grid, int cellSize) {
    return object(
        "title", plain(grid.title()),
        "kind", grid.kind().id(),
        "width", grid.width(cellSize),
        "labelWidth", grid.labelWidth(),
        "cellSpan", grid.cellSpan(),
        "rowLabels", grid.rowLabels(),
        "columnLabels", grid.columnLabels(),
        "cells", grid.cells());
  }
}
