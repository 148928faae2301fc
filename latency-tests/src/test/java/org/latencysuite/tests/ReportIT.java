package org.latencysuite.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Reports of real runs, in a real browser and in real gnuplot. */
@Tag("slow")
final class ReportIT {
    private static final String TEXT = "</script><img src=x> `touch ran` it's";

    @TempDir
    static Path folder;

    @BeforeAll
    static void measure() throws Exception {
        Shell shell = new Shell(folder);
        shell.latency(
                        "run --sizes 1:64K --primitive send_recv,ssend_recv --rank-variants",
                        "--output",
                        "`touch ran`'.csv",
                        "--description",
                        TEXT)
                .succeeded();
        shell.latency("run --all-pairs --np 3 --output pairs.jsonl " + Shell.QUICK)
                .succeeded();
        shell.latency("report . --output page.html").succeeded();
        shell.latency("report . --output figure.gp").succeeded();
        shell.latency("versus --time-limit 0.1 --ignore-control --output .sides.jsonl --side=a: --side=b:UCX_TLS=self");
        shell.latency("report .sides.jsonl --output .sides.html --title", TEXT).succeeded();
        Path nights = Files.createDirectory(folder.resolve(".nights"));
        for (String night : List.of("monday.csv", "tuesday.csv")) {
            shell.latency(
                            "run --sizes 8 " + Shell.QUICK,
                            "--output",
                            nights.resolve(night).toString())
                    .succeeded();
        }
        shell.latency("report --history .nights --output .nights.html").succeeded();
    }

    @Test
    void thePageDrawsEverythingAndAnswersTheMouse() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Shell.assumeProgram("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
                        "--window-size=1300,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Shell.assumeProgram("chromedriver").toFile())
                        .build(),
                options);
        try {
            browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(5));
            browser.get(folder.resolve("page.html").toUri().toString());
            List<WebElement> charts = browser.findElements(By.className("chart"));
            assertThat(charts)
                    .as("time, bandwidth, the heat map and the variants")
                    .hasSize(4)
                    .allMatch(chart -> chart.findElements(By.tagName("path")).size() > 5);
            assertThat(browser.findElement(By.tagName("body")).getText())
                    .contains(TEXT, "ssend_recv", "All pairs", "send_recv wins", "1 KiB");
            assertThat(browser.executeScript(
                            "return document.images.length + performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);

            new Actions(browser).moveToElement(charts.getFirst()).perform();
            assertThat(charts.getFirst().findElement(By.tagName("table")).getDomProperty("textContent"))
                    .contains("µs", "ssend_recv");
            int paths = charts.getLast().findElements(By.tagName("path")).size()
                    + charts.get(1).findElements(By.tagName("path")).size();
            browser.findElement(By.cssSelector(".legend input")).click();
            browser.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
            assertThat(charts.getLast().findElements(By.tagName("path")).size()
                            + charts.get(1).findElements(By.tagName("path")).size())
                    .isLessThan(paths);
            browser.get(folder.resolve(".sides.html").toUri().toString());
            assertThat(browser.getTitle()).isEqualTo(TEXT);
            assertThat(browser.findElements(By.className("chart")))
                    .as("ratios, time and bandwidth")
                    .hasSize(3);
            assertThat(browser.findElement(By.tagName("body")).getText())
                    .containsSubsequence(
                            "no verdict yet",
                            "Time ÷ that of a",
                            "What differs",
                            "UCX_TLS=self",
                            "floor: a cache line");
            browser.get(folder.resolve(".nights.html").toUri().toString());
            assertThat(browser.findElement(By.tagName("body")).getText()).contains("Over time: send_recv");
            assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        } finally {
            browser.quit();
        }
    }

    @Test
    void aFailedWriteLeavesTheEarlierReport() throws Exception {
        String earlier = Files.readString(folder.resolve("page.html"));
        new Shell(folder)
                .run(
                        "bash",
                        "-c",
                        "trap '' XFSZ; ulimit -f 100; exec \"$0\" report pairs.jsonl --output page.html",
                        Shell.LATENCY)
                .failed(1, "is as it was");
        assertThat(folder.resolve("page.html")).hasContent(earlier);
        assertThat(folder).isDirectoryNotContaining("glob:**/.report-*");
    }

    @Test
    void gnuplotDrawsTheScriptAndRunsNothingInIt() throws Exception {
        Shell.Done done = new Shell(folder)
                .run(Shell.assumeProgram("gnuplot").toString(), "-e", "set terminal svg", "figure.gp")
                .succeeded();
        assertThat(done.out()).contains("ssend_recv", "bandwidth (MB/s)");
        assertThat(done.err()).isEmpty();
        assertThat(folder.resolve("ran")).doesNotExist();
    }
}
