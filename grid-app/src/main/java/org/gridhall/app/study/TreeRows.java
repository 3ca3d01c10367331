package org.gridhall.app.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.app.board.MoveRows;
import org.gridhall.app.view.MoveListView;
import org.gridhall.core.Judgement;
import org.gridhall.engine.text.Text;

/** A study's tree as a move list. It is laid out again only when it or a verdict has changed. */
final class TreeRows<S> {
  private final StudyTree<S> tree;
  private final Review<S> review;
  private final Map<Integer, Integer> rowOfMove = new HashMap<>();
  private List<MoveListView.Line> rows = List.of();
  private List<Integer> laidOutAt = List.of();

  TreeRows(StudyTree<S> tree, Review<S> review) {
    this.tree = tree;
    this.review = review;
  }

  MoveListView around(Node<S> node) {
    List<Integer> stamp = List.of(tree.version(), review.progress());
    if (!stamp.equals(laidOutAt)) {
      laidOutAt = stamp;
      rowOfMove.clear();
      MoveRows list = new MoveRows(tree.game().game());
      list.comment(Comments.shown(tree.root().comment));
      addAllAfter(tree.root(), list);
      rows = list.rows();
    }
    return new MoveListView(
        Text.label(tree.game().game(), tree.openingAt(node)),
        MoveRows.near(rows, rowOfMove.getOrDefault(node.id, 0)),
        node.id);
  }

  private void addAllAfter(Node<S> from, MoveRows list) {
    Node<S> node = from;
    while (node != null) {
      Node<S> next = tree.continuation(node).orElse(null);
      for (Node<S> child : node.children) {
        if (child.equals(next)) {
          add(child, list);
        } else {
          list.beginVariation();
          add(child, list);
          addAllAfter(child, list);
          list.endVariation();
        }
      }
      node = next;
    }
  }

  private void add(Node<S> node, MoveRows list) {
    list.comment(Comments.shown(node.introduction));
    list.add(
        node.number,
        node.isLegal() ? node.id : null,
        node.text + MoveMarks.written(node.marks),
        review.on(node.id).filter(Review::isNotable).map(Judgement::verdict).orElse(null));
    rowOfMove.put(node.id, list.present());
    list.comment(Comments.shown(node.comment));
  }
}
