package org.latencysuite.internal.team;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Has pairs work one after the other. The leader calls each pair when its turn comes, so that the other ranks sleep on:
 * waking all for every pair would take longer than a pair does.
 */
public final class Turns {
    /** The pair before has begun. A rank that has slept for long answers late, so this comes a turn ahead. */
    private static final String READY = "ready";

    private static final String GO = "go";
    private static final String STOP = "stop";

    private final Mail patient;
    private final Mail prompt;
    private final int rank;
    private final int leader;

    Turns(Mail mail, int rank, int leader) {
        this.patient = mail;
        this.prompt = mail.prompt();
        this.rank = rank;
        this.leader = leader;
    }

    /**
     * Every rank calls this, and it returns when that rank has no more to do.
     *
     * @param turn gets the index of a pair, on its two ranks and on the leader. It returns whether to go on, which the
     *     two must agree on
     */
    public void take(List<RankPair> pairs, IntPredicate turn) {
        if (rank == leader) {
            lead(pairs, turn);
            return;
        }
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).has(rank)) {
                if ((sleepsBefore(pairs, i, rank) && patient.receive(leader).equals(STOP))
                        || prompt.receive(leader).equals(STOP)) {
                    return;
                }
                boolean goOn = turn.test(i);
                if (!pairs.get(i).has(leader) && rank == pairs.get(i).first()) {
                    prompt.send(leader, goOn ? GO : STOP);
                }
            }
        }
    }

    private void lead(List<RankPair> pairs, IntPredicate turn) {
        for (int i = 0; i < pairs.size(); i++) {
            RankPair pair = pairs.get(i);
            ranksOf(pair).forEach(to -> call(to, GO));
            for (int next : i + 1 < pairs.size() ? ranksOf(pairs.get(i + 1)) : List.<Integer>of()) {
                if (sleepsBefore(pairs, i + 1, next)) {
                    call(next, READY);
                }
            }
            boolean goOn = turn.test(i);
            goOn &= pair.has(leader) || prompt.receive(pair.first()).equals(GO);
            if (!goOn) {
                BitSet waiting = new BitSet();
                pairs.subList(i + 1, pairs.size())
                        .forEach(later -> ranksOf(later).forEach(waiting::set));
                waiting.stream().forEach(to -> call(to, STOP));
                return;
            }
        }
    }

    private static boolean sleepsBefore(List<RankPair> pairs, int index, int rank) {
        return index > 0 && !pairs.get(index - 1).has(rank);
    }

    private static List<Integer> ranksOf(RankPair pair) {
        return List.of(pair.first(), pair.second());
    }

    private void call(int to, String word) {
        if (to != leader) {
            prompt.send(to, word);
        }
    }
}
