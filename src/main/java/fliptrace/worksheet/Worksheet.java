package fliptrace.worksheet;

import java.util.List;

/** What one student gets, and what the teacher marks it by: each a front, and perhaps a back. */
public record Worksheet(List<PaperPage> sheet, List<PaperPage> key) {}
