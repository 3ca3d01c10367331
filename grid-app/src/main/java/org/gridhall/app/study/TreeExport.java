package org.gridhall.app.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.engine.table.Annotation;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;

/** Turns a study's tree into a game's record, as files and saves hold it. */
record TreeExport<S>(StudyTree<S> tree) {
  Table<S> table() {
    List<Variation.Ply> line = pliesAfter(tree.root());
    Table<S> table = tree.game().snapshot();
    line.subList(tree.recorded(), line.size()).forEach(ply -> table.playRecorded(ply.text()));
    Map<Integer, Annotation> annotations = new HashMap<>();
    IntStream.range(0, line.size())
        .forEach(index -> annotations.put(index, line.get(index).annotation()));
    table.annotate(tree.game().record().tags(), tree.root().comment, annotations);
    return table;
  }

  private List<Variation.Ply> pliesAfter(Node<S> from) {
    return Stream.iterate(
            tree.continuation(from), Optional::isPresent, node -> node.flatMap(tree::continuation))
        .flatMap(Optional::stream)
        .map(
            node ->
                ply(node, Comments.joined(node.introduction, node.comment), alternativesTo(node)))
        .toList();
  }

  /** A file has no way to go on past a game's end but a variation that repeats the last move. */
  private List<Variation> alternativesTo(Node<S> node) {
    Stream<Variation> others = node.previous().children.stream().skip(1).map(this::variation);
    Stream<Variation> further =
        node.children.stream()
            .filter(next -> node.id == tree.recorded())
            .map(
                next ->
                    new Variation(
                        "",
                        Stream.concat(
                                Stream.of(
                                    new Variation.Ply(node.text, Annotation.NONE),
                                    ply(
                                        next,
                                        Comments.joined(next.introduction, next.comment),
                                        List.of())),
                                pliesAfter(next).stream())
                            .toList()));
    return Stream.concat(others, further).toList();
  }

  private Variation variation(Node<S> first) {
    return new Variation(
        first.introduction,
        Stream.concat(Stream.of(ply(first, first.comment, List.of())), pliesAfter(first).stream())
            .toList());
  }

  private Variation.Ply ply(Node<S> node, String comment, List<Variation> variations) {
    return new Variation.Ply(node.text, new Annotation(comment, node.marks, variations));
  }
}
