package fliptrace.site.walkthrough;

import static fliptrace.message.Tree.object;

import fliptrace.message.Phrases;
import fliptrace.message.Tree;
import fliptrace.site.Json;
import fliptrace.trace.Panel;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The stored trace format, version 1. Fields may be added to it; none may change or go. */
public final class TraceJson {
  private static final int VERSION = 1;

  private final Trace trace;
  private final Phrases phrases;

  private TraceJson(Trace trace, Phrases phrases) {
    this.trace = trace;
    this.phrases = phrases;
  }

  public static String write(Trace trace, Phrases phrases) {
    TraceJson json = new TraceJson(trace, phrases);
    return Json.write(
        object(
            "version", VERSION,
            "puzzle", trace.puzzle(),
            "method", trace.method(),
            "modulus", trace.modulus(),
            "panels", trace.panels().stream().map(json::panel).toList(),
            "steps", trace.steps().stream().map(json::step).toList()));
  }

  private Map<String, Object> panel(Panel panel) {
    List<Object> rows = new ArrayList<>();
    for (int from = 0; from < panel.cells().size(); from += panel.columns()) {
      rows.add(
          panel.cells().subList(from, from + panel.columns()).stream().map(Tree::scalar).toList());
    }
    return object(
        "id", panel.id(),
        "title", phrases.text(panel.title()),
        "firstStep", panel.firstStep() + 1,
        "rowLabels", panel.rowLabels(),
        "columnLabels", panel.columnLabels(),
        "cells", rows);
  }

  private Map<String, Object> step(Step step) {
    Map<String, List<Object>> changes = new LinkedHashMap<>();
    for (Step.Change change : step.changes()) {
      entries(changes, change.panel())
          .add(List.of(change.row() + 1, change.column() + 1, Tree.scalar(change.value())));
    }
    Map<String, List<Object>> roles = new LinkedHashMap<>();
    for (Step.Highlight area : step.highlights()) {
      entries(roles, area.panel())
          .add(
              List.of(
                  area.role().id(),
                  area.row() + 1,
                  area.column() + 1,
                  area.rows(),
                  area.columns()));
    }
    Map<String, Object> json =
        object(
            "phase", trace.phases().get(step.phase()).id(),
            "kind", step.kind(),
            "text", phrases.text(step.caption()),
            "key", step.key(),
            "operations", step.operations(),
            "moves", step.moves(),
            "changes", changes,
            "roles", roles);
    step.working().ifPresent(working -> json.put("working", working(working)));
    json.putAll(step.details());
    return json;
  }

  private Map<String, Object> working(Working working) {
    return object(
        "modulus", working.modulus(),
        "headings", working.headings().stream().map(phrases::text).toList(),
        "bar", working.bar(),
        "lines", working.lines().stream().map(this::line).toList());
  }

  private Map<String, Object> line(Working.Line line) {
    Map<String, Object> json =
        object(
            "part", line.part().id(), "label", phrases.text(line.label()), "values", line.values());
    if (line.part() == Working.Part.PRODUCT) {
      json.put("factor", line.factor());
    }
    line.role().ifPresent(role -> json.put("role", role.id()));
    return json;
  }

  private List<Object> entries(Map<String, List<Object>> byPanel, int panel) {
    return byPanel.computeIfAbsent(trace.panels().get(panel).id(), id -> new ArrayList<>());
  }
}
