package org.gridhall.app.view;

import java.util.List;
import org.gridhall.core.Judgement;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What the study board shows besides its moves. The view's headline and notice speak of the move
 * that led to the position on show, or else of the problem or the position that is being set up.
 *
 * @param place such as "Move 4 of 44"
 * @param verdict the headline's
 * @param engine null while it is off
 * @param review null unless a game's moves are on show
 * @param collection null unless the game came from a file of many
 * @param palette the tiles to set up a position with; none at any other time
 */
public record StudyView(
    Text place,
    Judgement.@Nullable Verdict verdict,
    @Nullable EngineView engine,
    @Nullable ReviewView review,
    @Nullable CollectionView collection,
    List<Sprite> palette) {}
