package fliptrace.worksheet;

/** What one student gets, and the page that the teacher marks it by. */
public record Worksheet(PaperPage sheet, PaperPage key) {}
