package org.gridhall.app.study;

import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/**
 * The parts of a view that the study board decides.
 *
 * @param status that of the position on show
 */
public record StudyContent(
    BoardView board,
    Text headline,
    Notice notice,
    MoveListView list,
    StudyView view,
    Status status) {}
