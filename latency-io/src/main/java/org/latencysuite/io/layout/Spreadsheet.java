package org.latencysuite.io.layout;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads CSV as spreadsheets save it: with commas, semicolons or tabs, and with numbers in the saver's locale. */
public record Spreadsheet(char delimiter) {
    /** Goes by a header whose names have no delimiter in them. */
    public static Spreadsheet ofHeader(String header) {
        return new Spreadsheet(header.contains("\t") ? '\t' : header.contains(";") ? ';' : ',');
    }

    public List<String> cells(String line) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(delimiter != '\t')
                .setTrim(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            List<CSVRecord> records = parser.getRecords();
            return records.isEmpty() ? List.of() : records.getFirst().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException("a quote isn't closed, or has more text after it in its cell", e);
        }
    }

    /**
     * Returns a number with a decimal point for its decimal comma and without separators of thousands, and any other
     * text as it is.
     */
    public static String withPoint(String cell) {
        if (cell.matches("\\d{1,3}(,\\d{3})+\\.\\d+")) {
            return cell.replace(",", "");
        }
        if (cell.matches("\\d{1,3}([. ]\\d{3})+,\\d+")) {
            return cell.replaceAll("[. ]", "").replace(',', '.');
        }
        return cell.matches("-?\\d+,\\d+([eE][-+]?\\d+)?") ? cell.replace(',', '.') : cell;
    }

    /**
     * Reads a whole number, also as {@code 8.0}, {@code 8,00} or {@code 1,048,576}.
     *
     * @param what names it in a message
     */
    public static long whole(String cell, String what) {
        if (cell.matches("[1-9]\\d{0,2}[.,]000")) {
            throw new IllegalArgumentException(
                    what + " '" + cell
                            + "' is ambiguous, since a spreadsheet writes both one and a thousand like that. Format it without separators");
        }
        // A whole number has only zeros after its decimal mark, so any other group of three is of thousands.
        String digits = cell.matches("[1-9]\\d{0,2}([., '])\\d{3}(\\1\\d{3})*")
                ? cell.replaceAll("\\D", "")
                : cell.replaceFirst("[.,]0*$", "");
        if (!digits.matches("\\d{1,18}")) {
            throw new IllegalArgumentException(what + " '" + cell + "' is not a whole number in plain digits"
                    + (cell.matches("[\\d.,]+[eE]\\+?\\d+")
                            ? "; a spreadsheet has rounded it. Widen that column, or use the original file"
                            : ""));
        }
        return Long.parseLong(digits);
    }
}
