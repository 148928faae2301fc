package org.latencysuite.internal.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.latencysuite.internal.facts.Names;
import org.latencysuite.internal.plan.Specification;
import org.latencysuite.result.Finding;
import org.latencysuite.result.Outcome;
import org.latencysuite.result.Ranking;
import org.latencysuite.result.Result;
import org.latencysuite.result.Row;
import org.latencysuite.spi.ResultSink;

/** Adds to the results of a stage what can be concluded only from all of them. */
final class Verdicts {
    private Verdicts() {}

    static Result with(Result result, List<? extends Finding> more) {
        List<Finding> findings = new ArrayList<>(result.outcome().findings());
        findings.addAll(more);
        return new Result(
                result.description(),
                result.rows(),
                new Outcome(result.outcome().status(), result.outcome().reason(), findings));
    }

    /** Each sink gets the ranking once, with the last variant that it takes. */
    static List<Result> withRanking(List<Result> results, List<Specification> variants) {
        List<Result> measured = results.stream().filter(Verdicts::ended).toList();
        List<Finding> verdict = new ArrayList<>(Ranking.of(measured));
        verdict.addAll(notRanked(measured));
        List<Result> all = new ArrayList<>(results);
        Set<ResultSink> served = new HashSet<>();
        boolean isLast = true;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (ended(all.get(i))) {
                if (served.addAll(variants.get(i).sinks()) || isLast) {
                    all.set(i, with(all.get(i), verdict));
                }
                isLast = false;
            }
        }
        return all;
    }

    private static boolean ended(Result result) {
        return result.outcome().status() == Outcome.Status.ENDED;
    }

    private static List<Finding> notRanked(List<Result> variants) {
        List<String> names = Names.of(variants.stream()
                .map(variant -> Names.subjectWords(variant.description().facts()))
                .toList());
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; variants.size() > 1 && i < variants.size(); i++) {
            Result variant = variants.get(i);
            List<Result> rivals = new ArrayList<>(variants);
            rivals.remove(i);
            rivals.removeIf(other -> other.description().subject().pattern()
                    != variant.description().subject().pattern());
            Set<Long> theirSizes = rivals.stream()
                    .flatMap(other -> other.rows().stream())
                    .map(Row::bytes)
                    .collect(Collectors.toSet());
            if (rivals.isEmpty()) {
                findings.add(new Finding.NotRanked(names.get(i), Finding.NotRanked.Reason.OWN_PATTERN));
            } else if (variant.rows().stream().noneMatch(row -> theirSizes.contains(row.bytes()))) {
                findings.add(new Finding.NotRanked(names.get(i), Finding.NotRanked.Reason.OWN_SIZES));
            } else if (variant.rows().stream().anyMatch(Row::isSpoilt)) {
                findings.add(new Finding.NotRanked(names.get(i), Finding.NotRanked.Reason.SPOILT));
            }
        }
        return findings;
    }
}
